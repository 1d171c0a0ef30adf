#pragma once

#include <array>
#include <cstdint>

#include "search/board.hpp"

namespace ttt::threats {

/// The base-3 code of a board, with 1 for the mover and 2 for the waiter. 64 digits need two words,
/// and the one for cells 32 to 63 comes first, so that codes sort as numbers do.
using BoardCode = std::array<std::uint64_t, 2>;

inline BoardCode codeOf(const Board& board) {
  BoardCode code{};
  for (int cell = Rules::kMostCells - 1; cell >= 0; --cell) {
    std::uint64_t& word = code[cell >= 32 ? 0 : 1];
    word = 3 * word + (board.mover >> cell & 1U) + 2 * (board.waiter >> cell & 1U);
  }
  return code;
}

}  // namespace ttt::threats
