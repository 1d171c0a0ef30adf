#include "solve/strategy.hpp"

#include <utility>

namespace ttt::gen {
namespace {

// The chance that the strategy wins from a position, times the number of ways in which the random
// side could fill its share of the board. All positions of a ply share that denominator, so the
// numerators compare exactly. The largest is 16 * 14 * ... * 2.
struct Wins {
  std::uint32_t asMover = 0;
  std::uint32_t asWaiter = 0;
};

std::uint32_t waysToFill(int emptyCells) {
  std::uint32_t ways = 1;
  for (; emptyCells > 1; emptyCells -= 2) ways *= static_cast<std::uint32_t>(emptyCells);
  return ways;
}

}  // namespace

Strategy chooseMoves(const Solution& solution, const Progress& progress) {
  const BoardIndex& index = solution.index();
  const int lastPly = solution.rules().cells();
  Strategy strategy(lastPly + 1);
  std::vector<Wins> children;
  for (int ply = lastPly; ply >= 0; --ply) {
    if (progress) progress("choosing moves", lastPly - ply, lastPly);
    const Wins certain{waysToFill(lastPly - ply - 1), waysToFill(lastPly - ply)};
    std::vector<Wins> wins(index.size(ply));
    strategy[ply].resize(index.size(ply));
    solution.forEachPosition(ply, [&](const Slot& slot) {
      Wins& here = wins[slot.number];
      const Outcome outcome = solution.outcome(slot);
      if (outcome.plies == 0) {
        here = {outcome.value > 0 ? certain.asMover : 0, outcome.value < 0 ? certain.asWaiter : 0};
        return;
      }
      const Cells best = solution.bestMoves(slot);
      int move = std::countr_zero(best);
      index.forEachMove(slot, [&](int cell, std::uint32_t child) {
        here.asWaiter += children[child].asMover;
        if ((best >> cell & 1U) != 0 && children[child].asWaiter > here.asMover) {
          here.asMover = children[child].asWaiter;
          move = cell;
        }
      });
      strategy[ply][slot.number] = static_cast<std::uint8_t>(move);
    });
    children = std::move(wins);
  }
  return strategy;
}

}  // namespace ttt::gen
