#pragma once
#include "ttt/detail/hide_macros.hpp"

#include <cstdint>

namespace ttt {

enum class GameStatus : std::uint8_t { Playing, XWon, OWon, Tie };
enum class Level : std::uint8_t { Easy, Hard, VeryHard };

/// Where a move leads under best play, for the side that makes it.
struct MoveValue {
  int cell = 0;
  int value = 0;  ///< 1 win, 0 tie, -1 loss. Where the most lines win, the final margin in lines.
  int plies = 0;  ///< Moves until the end, this one included. 0 where the most lines win.

  constexpr int result() const { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

  /// Higher is better: the value, then the fastest win or the slowest loss.
  constexpr int rank() const {
    constexpr int kLongerThanAnyGame = 64;
    return kLongerThanAnyGame * value - result() * plies;
  }
};

}  // namespace ttt

#include "ttt/detail/restore_macros.hpp"
