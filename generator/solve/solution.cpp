#include "solve/solution.hpp"

#include <algorithm>

namespace ttt::gen {
namespace {

const Rules& validated(const Rules& rules) {
  rules.validate();
  return rules;
}

// Indexed by a set of cells.
std::vector<std::uint8_t> setsWithALine(const Rules& rules) {
  std::vector<std::uint8_t> hasLine(rules.allCells() + 1);
  for (const Cells line : rules.lines()) {
    for (Cells set = line; set <= rules.allCells(); set = (set + 1) | line) hasLine[set] = 1;
  }
  return hasLine;
}

}  // namespace

Solution::Solution(const Rules& rules, const Progress& progress)
    : rules_(validated(rules)), index_(rules.cells()) {
  const int lastPly = rules.cells();
  for (int ply = 0; ply <= lastPly; ++ply)
    scores_.emplace_back(index_.size(ply), Score{kUnreached});
  scores_[0][0] = Score{kUnsolved};
  const auto hasLine = setsWithALine(rules);
  for (int ply = 0; ply <= lastPly; ++ply) {
    if (progress) progress("enumerating", ply, lastPly);
    expand(ply, hasLine);
  }
  for (int ply = lastPly - 1; ply >= 0; --ply) {
    if (progress) progress("solving", lastPly - ply, lastPly);
    solve(ply);
  }
}

// Scores the finished positions of a ply, and reaches the children of the others.
void Solution::expand(int ply, const std::vector<std::uint8_t>& hasLine) {
  const auto afterLine = static_cast<Score>((rules_.misere ? 1 : -1) * (kAfterLastPly - ply));
  const bool isFull = ply == rules_.cells();
  Score* scores = scores_[ply].data();
  Score* children = isFull ? nullptr : scores_[ply + 1].data();
  forEachPosition(ply, [&](const Slot& slot) {
    if (hasLine[ply % 2 == 1 ? slot.position.x : slot.position.o] != 0) {
      scores[slot.number] = afterLine;
    } else if (isFull) {
      scores[slot.number] = Score{0};
    } else {
      index_.forEachMove(slot,
                         [&](int, std::uint32_t child) { children[child] = Score{kUnsolved}; });
    }
  });
}

void Solution::solve(int ply) {
  Score* scores = scores_[ply].data();
  const Score* children = scores_[ply + 1].data();
  index_.forEachBoard(ply, [&](const Slot& slot) {
    if (scores[slot.number] != Score{kUnsolved}) return;
    int lowest = kUnsolved;
    index_.forEachMove(slot, [&](int, std::uint32_t child) {
      lowest = std::min(lowest, static_cast<int>(children[child]));
    });
    scores[slot.number] = static_cast<Score>(-lowest);
  });
}

Cells Solution::bestMoves(const Slot& slot) const {
  const auto wanted = static_cast<Score>(-scoreOf(slot));
  const Score* children = scores_[slot.ply + 1].data();
  Cells best = 0;
  index_.forEachMove(slot, [&](int cell, std::uint32_t child) {
    best |= static_cast<Cells>(children[child] == wanted) << cell;
  });
  return best;
}

}  // namespace ttt::gen
