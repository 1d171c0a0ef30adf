// The search for threats: the proof of 4x4x4, and the time of a move, beside the exact searches.
#include <algorithm>
#include <cstdio>
#include <sstream>
#include <vector>

#include "bench/stopwatch.hpp"
#include "book/book.hpp"
#include "solve/solution.hpp"
#include "threats/positions.hpp"
#include "ttt/grid/solver.hpp"
#include "ttt/threats/solver.hpp"

namespace {

using namespace ttt;

void timeBook() {
  gen::Book book;
  const double seconds = secondsFor([&] {
    std::ostringstream out;
    book = gen::proveBook();
    gen::writeCpp(book, "ttt", out);
  });
  const double table = secondsFor([] { const gen::Solution solution({4, 4, 4}); });
  std::printf("Proving 4x4x4 and writing the book: %.2f s, %ju nodes; solving flat 4x4: %.2f s\n",
              seconds, std::uintmax_t{book.nodes}, table);
  std::printf("The book: %zu entries; Patashnik's: 2929\n", book.entries.size());
}

// bench_rival times fairy-stockfish on the same board.
bool timeEmptyBoards() {
  bool allWon = true;
  std::puts("Proving the win on an empty board with four in a row, with a new Solver:");
  for (const Rules& rules : {Rules{5, 6, 4}, Rules{6, 6, 4}, Rules{7, 7, 4}, Rules{8, 8, 4}}) {
    const Position start(rules);
    const double seconds = medianSecondsFor(5, [&] {
      threats::Solver solver(rules);
      allWon = allWon && solver.valueOf(start, solver.bestMove(start).value())->value == 1;
    });
    std::printf("  %s: %.2f ms\n", rules.shape().c_str(), 1000 * seconds);
  }
  return allWon;
}

// Games of Very hard against itself, from seeded openings of up to 11 marks. Each position is timed
// with a new solver. The values of all moves are timed at the start and at every eighth ply after.
template <class Solver>
void timeGames(const Rules& rules) {
  constexpr int kGames = 12;
  Random random(1);
  std::vector<double> moves;
  std::vector<double> values;
  for (int game = 0; game < kGames; ++game) {
    Position position = support::quietPosition(rules, rules.cells() - game, random);
    for (int ply = 0; !position.isOver(); ++ply) {
      if (ply % 8 == 0) values.push_back(secondsFor([&] { Solver(rules).valuesOf(position); }));
      int cell = 0;
      moves.push_back(secondsFor([&] { cell = Solver(rules).bestMove(position, random).value(); }));
      position = position.after(cell);
    }
  }
  std::printf("  %-5s %2d %9zu %10.2f %10.0f %10.0f\n", rules.shape().c_str(), rules.inARow,
              moves.size(), 1000 * median(moves), 1000 * std::ranges::max(moves),
              1000 * std::ranges::max(values));
}

}  // namespace

int main() {
  timeBook();
  const bool allWon = timeEmptyBoards();
  std::puts(
      "Board, line, positions; then in ms the median move, the slowest, and the slowest values:");
  for (const Rules& rules : {Rules::largeCube(), Rules{5, 6, 4}, Rules{6, 6, 4}, Rules{7, 7, 4},
                             Rules{8, 8, 4}, Rules{8, 8, 5}, Rules{4, 16, 4}, Rules{2, 32, 3}}) {
    timeGames<threats::Solver>(rules);
  }
  std::puts("The same for the exact search, on its largest board:");
  timeGames<grid::Solver>({5, 5, 4});
  return allWon ? 0 : 1;
}
