#pragma once

#include <string>

#include "ttt/position.hpp"

// Reads one board as a person would write it, such as `X--/XXO/OO-` or `[1,0,0,1,1,2,2,2,0]`. The
// text is cut into fields (fields.hpp), the cells are found among them (spelling.hpp), and each
// cell is given its meaning (notation.hpp).
namespace ttt::spelling {

/// A position that a game can reach, or the reason why some text is not one.
struct Reading {
  Position position{};
  std::string error{};  ///< Empty if the board is good. Safe to show.
};

/// Reads one board. With `mayBeCube`, 27 cells are the cube, whatever the rules say.
Reading readBoard(const std::string& text, const Rules& rules, bool mayBeCube);

}  // namespace ttt::spelling
