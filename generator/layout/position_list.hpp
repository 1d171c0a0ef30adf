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

/// The sorted and symmetric layouts: a record for each class of playable positions, by code.
/// The sorted layout is the one whose only symmetry is the identity.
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
