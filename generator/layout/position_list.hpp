#pragma once

#include <cstdint>
#include <vector>

#include "solve/solution.hpp"
#include "solve/strategy.hpp"
#include "solve/symmetry.hpp"

namespace ttt::gen {

struct Record {
  Code code = 0;
  std::uint8_t move = 0;
  std::int8_t value = 0;
  std::uint8_t plies = 0;
};

/// A list of positions and their best moves, sorted by code. The sorted layout lists every position
/// that has a move to make. The symmetric one lists only one of those that are rotations or
/// reflections of each other.
struct PositionList {
  std::vector<Symmetry> symmetries;
  std::vector<Record> records;

  /// What the emitted lookup does: the cell, or -1.
  int bestMove(Marks marks) const;
};

std::size_t countRecords(const Solution& solution, const std::vector<Symmetry>& symmetries);

PositionList listPositions(const Solution& solution, const Strategy& strategy,
                           std::vector<Symmetry> symmetries);

}  // namespace ttt::gen
