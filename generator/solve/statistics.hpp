#pragma once

#include <cstdint>
#include <ostream>
#include <vector>

#include "solve/solution.hpp"

// The counts that --stats prints, such as the number of positions.
namespace ttt::gen {

struct Statistics {
  std::vector<std::uint64_t> perPly;
  std::uint64_t positions = 0;
  std::uint64_t finished = 0;
  std::uint64_t upToSymmetry = 0;
  std::uint64_t games = 0;
  Outcome start;
};

Statistics gatherStatistics(const Solution& solution, const Progress& progress = {});

/// Writes `name: value` lines.
void writeStatistics(const Rules& rules, const Statistics& statistics, std::ostream& out);

}  // namespace ttt::gen
