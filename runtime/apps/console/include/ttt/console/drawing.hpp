#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ttt/session/review.hpp"

namespace ttt::console {

/// A flat board beside its cell numbers, or layers joined at their corners, with `notes` in the
/// free space at their top right.
std::string drawBoard(const Position& position, std::optional<int> lastMove, bool colour,
                      const std::vector<std::string>& notes = {});

/// A flat board below its column numbers and beside its row numbers.
std::string drawWithRowsAndColumns(const Position& position, std::optional<int> lastMove,
                                   bool colour, const std::vector<int>& continuation = {});

/// The board after the lesson's move, with its continuation as numbered marks.
std::string drawLesson(const session::Lesson& lesson, bool colour);

/// "213": layer, row and column, as a drawing of layers labels them.
std::string coordinatesText(const Rules& rules, int cell);

/// Who has won, or else who is to move, and to what `outlook`.
std::string headlineOf(const Position& position, const std::string& outlook);

/// The board with each move's value in its cell.
std::string drawAnalysis(const Position& position, const std::vector<MoveValue>& moves,
                         bool colour);

}  // namespace ttt::console
