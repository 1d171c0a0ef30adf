#include "ttt/cube/casual.hpp"

#include <algorithm>
#include <bit>

namespace ttt::cube {
namespace {

constexpr int kHardDepth = 4;
constexpr int kEveryLine = kLines.size();
constexpr int kEasyBlocksOneIn = 3;

int linesCompletedBy(Cells side, int cell) {
  return linesWithin(side | bit(cell)) - linesWithin(side);
}

int linesGainedBy(const Position& position, int cell, int depth, int alpha, int beta);

// The lines that the mover gains on the other side within `depth` moves, by alpha-beta.
int linesGained(const Position& position, int depth, int alpha, int beta) {
  if (depth == 0 || position.isFull()) return 0;
  for (Cells rest = position.empty(); rest != 0 && alpha < beta; rest &= rest - 1) {
    alpha = std::max(alpha, linesGainedBy(position, std::countr_zero(rest), depth, alpha, beta));
  }
  return alpha;
}

int linesGainedBy(const Position& position, int cell, int depth, int alpha, int beta) {
  const int now = linesCompletedBy(position.mover(), cell);
  return now - linesGained(position.after(cell), depth - 1, now - beta, now - alpha);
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
  return highestScoring(position, random, [&](int cell) {
    return linesGainedBy(position, cell, kHardDepth, -kEveryLine, kEveryLine);
  });
}

}  // namespace ttt::cube
