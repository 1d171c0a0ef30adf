#pragma once

#include "cells/notation.hpp"

// Lines that are no data. Each of these is a guess.
namespace ttt::reader {

/// Starts with the fence of a Markdown code block, or with a `#` that is no spreadsheet's error.
bool isComment(std::string_view line);

/// Spaces and separators can spell the empty board or an empty row, but only just so many. As many
/// as the line `above` has columns are an empty row of its table.
bool isBlankLine(std::string_view line, std::string_view above, const Notation& notation);

/// Words, rather than a mistyped record.
bool isProse(std::string_view line, const Notation& notation);

}  // namespace ttt::reader
