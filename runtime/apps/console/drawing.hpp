#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ttt/session/engine.hpp"

namespace ttt::console {

/// The board beside its cell numbers.
std::string drawClassic(const Position& position, std::optional<int> lastMove, bool colour);

/// Three boards joined at their corners, with `notes` in the free space at the top right.
std::string drawCube(const Position& position, std::optional<int> lastMove,
                     const std::vector<std::string>& notes, bool colour);

/// The board with each move's value in its cell.
std::string drawAnalysis(const Position& position, const std::vector<MoveValue>& moves,
                         bool colour);

/// "+2", "0" or "-1".
std::string signedText(int number);

}  // namespace ttt::console
