#pragma once

#include <optional>

#include "cell_split.hpp"

namespace ttt::reader {

/// ` X `: one cell with padding, or a row with a mark in its middle.
bool mayBePadded(const Field& field);

/// Finds the cells if spaces are the empty ones, and not padding or separators. Throws ReadError.
std::optional<Spelling> findSpacedCells(const Fields& fields);

}  // namespace ttt::reader
