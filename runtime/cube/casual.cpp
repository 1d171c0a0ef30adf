#include "ttt/cube/casual.hpp"

#include <algorithm>

namespace ttt::cube {
namespace {

constexpr int kHardPlansOneIn = 2;
constexpr int kEasyBlocksOneIn = 3;

int linesCompletedBy(Cells side, int cell) {
  return linesWithin(side | bit(cell)) - linesWithin(side);
}

// The lines that a move completes, minus those of the best reply.
int linesGainedBy(const Position& position, int cell) {
  int bestReply = 0;
  for (const int reply : cellsIn(position.after(cell).empty())) {
    bestReply = std::max(bestReply, linesCompletedBy(position.waiter(), reply));
  }
  return linesCompletedBy(position.mover(), cell) - bestReply;
}

int linesThrough(int cell) { return linesCompletedBy(kAllCells ^ bit(cell), cell); }

template <class Score>
int highestScoring(const Position& position, Random& random, Score score) {
  auto cells = cellsIn(position.empty());
  random.shuffle(cells);
  std::vector<int> scores(cells.size());
  std::transform(cells.begin(), cells.end(), scores.begin(), score);
  return cells[std::max_element(scores.begin(), scores.end()) - scores.begin()];
}

}  // namespace

int easyMove(const Position& position, Random random) {
  const bool looksForThreats = random.below(kEasyBlocksOneIn) == 0;
  return highestScoring(position, random, [&](int cell) {
    if (linesCompletedBy(position.mover(), cell) > 0) return 2;
    return looksForThreats && linesCompletedBy(position.waiter(), cell) > 0 ? 1 : 0;
  });
}

int hardMove(const Position& position, Random random) {
  const bool likesBusyCells = random.below(kHardPlansOneIn) == 0;
  return highestScoring(position, random, [&](int cell) {
    return kCells * linesGainedBy(position, cell) + (likesBusyCells ? linesThrough(cell) : 0);
  });
}

}  // namespace ttt::cube
