#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "layout/position_list.hpp"

namespace ttt::gen {

/// The minimal layout of the standard game. Each empty cell scores the sum of a weight for each
/// line through it, and the first cell with the highest score is played, but for a few exceptions.
struct MinimalRule {
  /// A line's contents add 1 for an X and 3 for an O. With a cell empty, that is at most 6.
  static constexpr int kContents = 7;

  /// Indexed by `kContents * (2 * (O is to move) + (the line is a diagonal)) + contents`.
  using Weights = std::array<std::uint8_t, 4 * std::size_t{kContents}>;

  std::vector<Cells> lines;  ///< The two diagonals come last.
  Weights weights{};
  std::vector<Record> exceptions;

  /// What the emitted lookup does: the cell, or -1.
  int bestMove(Marks marks) const;
};

/// Searches for weights that leave few exceptions. The search is seeded and uses only integers, so
/// it gives the same rule everywhere.
MinimalRule deriveMinimalRule(const Solution& solution, const PositionList& sorted);

}  // namespace ttt::gen
