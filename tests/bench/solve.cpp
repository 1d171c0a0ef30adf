// Enumerating and solving, beside a memoised minimax on bitboards in a std::unordered_map.
#include <sys/resource.h>

#include <cstdio>
#include <unordered_map>

#include "bench/stopwatch.hpp"
#include "solve/statistics.hpp"
#include "solve/strategy.hpp"

namespace {

using namespace ttt;
using namespace ttt::gen;

class MemoisedMinimax {
 public:
  explicit MemoisedMinimax(const Rules& rules) : lines_(rules.lines()), all_(rules.allCells()) {}

  int score(Cells mover, Cells waiter) {
    const Cells key = mover << 16U | waiter;
    if (const auto known = memo_.find(key); known != memo_.end()) return known->second;
    const Cells empty = all_ & ~(mover | waiter);
    int best = empty == 0 ? 0 : -99;
    if (std::ranges::any_of(lines_, [&](Cells line) { return (waiter & line) == line; })) {
      best = -1 - std::popcount(empty);
    } else {
      for (Cells rest = empty; rest != 0; rest &= rest - 1) {
        best = std::max(best, -score(waiter, mover | (rest & -rest)));
      }
    }
    return memo_[key] = best;
  }

  std::size_t positions() const { return memo_.size(); }

 private:
  std::vector<Cells> lines_;
  Cells all_;
  std::unordered_map<Cells, int> memo_;
};

long peakMegabytes() {
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024;
}

}  // namespace

int main() {
  const Rules largest{4, 4, 4};
  chooseMoves(Solution(largest));
  std::printf("peak memory to solve 4x4 and choose its moves: %ld MB\n", peakMegabytes());

  std::puts("rules   positions   solve ms  ns each  +moves ms  minimax ms  times as fast");
  for (const Rules& rules : {Rules{}, Rules{3, 4, 3}, Rules{4, 4, 3}, largest}) {
    const int runs = rules.cells() == 16 ? 3 : 41;
    const double solving = medianSecondsFor(runs, [&] { const Solution solution(rules); });
    const double choosing = medianSecondsFor(runs, [&] { chooseMoves(Solution(rules)); });
    std::size_t positions = 0;
    std::vector<double> samples(runs);
    for (double& sample : samples) {
      MemoisedMinimax minimax(rules);
      sample = secondsFor([&] { minimax.score(0, 0); });
      positions = minimax.positions();
    }
    if (positions != gatherStatistics(Solution(rules)).positions) return 1;
    std::printf("%dx%d, %d %10zu %10.2f %8.1f %10.2f %11.2f %14.1f\n", rules.rows, rules.columns,
                rules.inARow, positions, 1e3 * solving,
                1e9 * solving / static_cast<double>(positions), 1e3 * choosing,
                1e3 * median(samples), median(samples) / solving);
  }
}
