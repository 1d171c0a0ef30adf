#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ttt/session/engine.hpp"

namespace ttt::console {

/// A flat board beside its cell numbers, or layers joined at their corners, with `notes` in the
/// free space at their top right.
std::string drawBoard(const Position& position, std::optional<int> lastMove, bool colour,
                      const std::vector<std::string>& notes = {});

/// Who has won, or what the `best` moves lead to.
std::string headlineOf(const Position& position, const std::vector<MoveValue>& best);

/// The board with each move's value in its cell.
std::string drawAnalysis(const Position& position, const std::vector<MoveValue>& moves,
                         bool colour);

}  // namespace ttt::console
