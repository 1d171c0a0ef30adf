#pragma once

#include <bit>
#include <vector>

#include "ttt/position.hpp"
#include "ttt/random.hpp"

namespace support {

/// Random moves that threaten nothing, until `empty` cells are left or no such move is. They pile
/// up lines that are two marks short, of which runs are made.
inline ttt::Position quietPosition(const ttt::Rules& rules, int empty, ttt::Random& random) {
  ttt::Position position(rules);
  std::vector<int> cells = position.legalMoves();
  random.shuffle(cells);
  for (const int cell : cells) {
    if (std::popcount(position.empty()) <= empty) break;
    const ttt::Position next = position.after(cell);
    if (!next.isOver() && next.threats(position.sideToMove()) == 0) position = next;
  }
  return position;
}

/// The same with threats allowed, which can fill a board further.
inline ttt::Position latePosition(const ttt::Rules& rules, int empty, ttt::Random& random) {
  ttt::Position position = quietPosition(rules, empty, random);
  for (const int cell : position.legalMoves()) {
    if (std::popcount(position.empty()) <= empty) break;
    if (!position.after(cell).isOver()) position = position.after(cell);
  }
  return position;
}

}  // namespace support
