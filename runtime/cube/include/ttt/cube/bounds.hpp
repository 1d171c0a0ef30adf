#pragma once
#include "ttt/detail/hide_macros.hpp"
#include "ttt/detail/need_cpp20.hpp"

#include <bit>

#include "ttt/cube/position.hpp"

// Quick tests that show a target to be out of reach, so that the search can skip a move. A target
// is a final margin: the mover's lines minus the other side's. docs/cube.md proves the tests.
namespace ttt::cube {

/// Potential and gains are counted in quarters of a line.
inline constexpr int kQuarters = 4;

/// The mover's expected margin if a coin filled each empty cell. On a full board it is the margin.
constexpr int potential(const Position& position) {
  int eighths = 0;
  for (const Cells line : kLines) {
    const int own = std::popcount(line & position.mover());
    const int other = std::popcount(line & position.waiter());
    eighths += (other == 0 ? 1 << own : 0) - (own == 0 ? 1 << other : 0);
  }
  return eighths / 2;
}

/// What taking an empty cell adds to the potential of whichever side takes it.
constexpr int gain(const Position& position, int cell) {
  return -potential(position.after(cell)) - potential(position);
}

/// The least gain with which a move can still reach a target margin. `surplus` is the potential
/// minus the target. By always taking the greatest gain, the opponent loses at most a quarter in
/// each of the rounds that follow.
constexpr int leastUsefulGain(int surplus, int emptyCount) {
  return -surplus - (emptyCount - 1) / 2;
}

/// Whether the opponent of `side` can end with a cell of each opposite pair, and so not lose, if it
/// has `spareMoves` before it must start answering each move with the opposite cell.
constexpr bool canBePaired(Cells side, Cells empty, int spareMoves) {
  const Cells facing = opposite(side) & ~bit(kCentre);
  return (facing & side) == 0 && std::popcount(facing & empty) <= spareMoves;
}

constexpr bool moverCannotLose(const Position& position) {
  return canBePaired(position.waiter(), position.empty(), 1);
}

constexpr bool moverCannotWin(const Position& position) {
  return canBePaired(position.mover(), position.empty(), 0);
}

}  // namespace ttt::cube

#include "ttt/detail/restore_macros.hpp"
