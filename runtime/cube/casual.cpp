#include "ttt/cube/casual.hpp"

#include <algorithm>
#include <limits>

namespace ttt::cube {
namespace {

constexpr int kHardDepth = 3;
constexpr int kEasyBlocksOneIn = 3;

int linesCompletedBy(Cells side, int cell) {
  return linesWithin(side | bit(cell)) - linesWithin(side);
}

// The lines that the mover gains on the other side within `depth` moves, starting with `cell`.
int linesGained(const Position& position, int cell, int depth) {
  const Position next = position.after(cell);
  int bestReply = depth == 1 || next.isFull() ? 0 : std::numeric_limits<int>::min();
  for (const int reply : cellsIn(depth == 1 ? 0 : next.empty())) {
    bestReply = std::max(bestReply, linesGained(next, reply, depth - 1));
  }
  return linesCompletedBy(position.mover(), cell) - bestReply;
}

template <class Score>
int highestScoring(const Position& position, Random& random, Score score) {
  auto cells = cellsIn(position.empty());
  random.shuffle(cells);
  std::vector<int> scores(cells.size());
  std::ranges::transform(cells, scores.begin(), score);
  return cells[std::ranges::max_element(scores) - scores.begin()];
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
  return highestScoring(position, random,
                        [&](int cell) { return linesGained(position, cell, kHardDepth); });
}

}  // namespace ttt::cube
