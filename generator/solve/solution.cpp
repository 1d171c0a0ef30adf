#include "solve/solution.hpp"

#include <algorithm>

namespace ttt::gen {
namespace {

const Rules& validated(const Rules& rules) {
  rules.validate(kMostCells);
  return rules;
}

// Indexed by the cells of the side that moved last: 1 if they win, -1 if they lose, or else 0.
std::vector<std::int8_t> resultsOfSets(const Rules& rules) {
  const Position start(rules);
  std::vector<std::int8_t> results(rules.allCells() + 1);
  for (Cells set = 0; set <= rules.allCells(); ++set) {
    const Mark winner = start.with(Marks{set, 0}).winner();
    if (winner != Mark::Empty) results[set] = winner == Mark::X ? 1 : -1;
  }
  return results;
}

}  // namespace

Solution::Solution(const Rules& rules, const Progress& progress)
    : rules_(validated(rules)), index_(rules.cells()) {
  const int lastPly = rules.cells();
  for (int ply = 0; ply <= lastPly; ++ply)
    scores_.emplace_back(index_.size(ply), Score{kUnreached});
  scores_[0][0] = Score{kUnsolved};
  const auto results = resultsOfSets(rules);
  for (int ply = 0; ply <= lastPly; ++ply) {
    if (progress) progress("enumerating", ply, lastPly);
    expand(ply, results);
  }
  for (int ply = lastPly - 1; ply >= 0; --ply) {
    if (progress) progress("solving", lastPly - ply, lastPly);
    solve(ply);
  }
}

// Scores the finished positions of a ply, and reaches the children of the others.
void Solution::expand(int ply, const std::vector<std::int8_t>& results) {
  const bool isFull = ply == rules_.cells();
  Score* scores = scores_[ply].data();
  Score* children = isFull ? nullptr : scores_[ply + 1].data();
  forEachPosition(ply, [&](const Slot& slot) {
    const std::int8_t result = results[ply % 2 == 1 ? slot.marks.x : slot.marks.o];
    if (result != 0 || isFull) {
      scores[slot.number] = static_cast<Score>(-result * (kAfterLastPly - ply));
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
