// The grid search: the slowest positions and every rule set, with a plain alpha-beta beside it.
#include <algorithm>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "bench/stopwatch.hpp"
#include "support/grid_cases.hpp"

namespace {

using namespace ttt;
using support::GridCase;

// No bounds, ordering or table. It gives up when its budget of nodes is spent.
class AlphaBeta {
 public:
  static constexpr std::uint64_t kBudget = 100'000'000;

  explicit AlphaBeta(Position position) : position_(std::move(position)) {}

  std::vector<MoveValue> values() {
    std::vector<MoveValue> moves;
    const int emptyCount = std::popcount(position_.empty());
    for (const int cell : position_.legalMoves()) {
      const int score = scoreOf(cell, position_.mover(), position_.empty(), -kWidest, kWidest);
      const int plies = score == 0 ? emptyCount : emptyCount + 1 - std::abs(score);
      moves.push_back({cell, std::clamp(score, -1, 1), plies});
    }
    return moves;
  }

  std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr int kWidest = 99;

  // A win scores the empty cells that there were before the last move.
  int scoreOf(int cell, Cells mover, Cells empty, int alpha, int beta) {
    ++nodes_;
    mover |= Cells{1} << cell;
    for (const Cells line : position_.allLines()) {
      if ((mover & line) != line) continue;
      return position_.rules().isMisere() ? -std::popcount(empty) : std::popcount(empty);
    }
    empty &= ~mover;
    if (empty == 0) return 0;
    const Cells waiter = position_.rules().allCells() ^ mover ^ empty;
    for (Cells rest = empty; rest != 0 && alpha < beta && nodes_ < kBudget; rest &= rest - 1) {
      beta = std::min(beta, -scoreOf(std::countr_zero(rest), waiter, empty, -beta, -alpha));
    }
    return beta;
  }

  Position position_;
  std::uint64_t nodes_ = 0;
};

struct Run {
  double seconds = 0;
  std::uint64_t nodes = 0;
  std::string moves;
};

Run runSolver(const Position& position) {
  Run run;
  run.seconds = secondsFor([&] {
    grid::Solver solver(position.rules());
    run.moves = support::spellValues(solver, position);
    run.nodes = solver.nodes();
  });
  return run;
}

Run runAlphaBeta(const Position& position) {
  Run run;
  AlphaBeta plain(position);
  run.seconds = secondsFor([&] { run.moves = support::spell(position, plain.values()); });
  run.nodes = plain.nodes();
  return run;
}

void print(const Position& position, const Run& run) {
  const Rules& rules = position.rules();
  std::printf("  %-4s %d %-6s %-25s %7ju nodes, %.3f s", rules.shape().c_str(), rules.inARow,
              rules.isMisere() ? "misere" : "", position.toString().c_str(),
              std::uintmax_t{run.nodes}, run.seconds);
}

// Each of these gives its count of wrong answers.
int timeFile(const char* file) {
  int wrong = 0;
  double total = 0;
  double longest = 0;
  std::uintmax_t nodes = 0;
  const auto cases = support::readGridCases(file);
  for (const GridCase& known : cases) {
    const Run run = runSolver(known.position);
    wrong += run.moves == known.moves ? 0 : 1;
    total += run.seconds;
    longest = std::max(longest, run.seconds);
    nodes += run.nodes;
  }
  std::printf("  %s: %zu positions, %d wrong, %ju nodes, %.2f s in all, %.2f s at most\n", file,
              cases.size(), wrong, nodes, total, longest);
  return wrong;
}

int compareWithAlphaBeta(const GridCase& known) {
  const Run run = runSolver(known.position);
  const Run plain = runAlphaBeta(known.position);
  const bool gaveUp = plain.nodes >= AlphaBeta::kBudget;
  print(known.position, run);
  std::printf("; plain, %ju nodes, %.2f s%s\n", std::uintmax_t{plain.nodes}, plain.seconds,
              gaveUp ? ", unfinished" : "");
  return run.moves == known.moves && (gaveUp || plain.moves == known.moves) ? 0 : 1;
}

void findSlowestOpening() {
  Position slowest;
  Run longest;
  const std::vector<Rules> all = support::allGridRules(grid::kMostCells);
  for (const Rules& rules : all) {
    const Position start(rules);
    std::vector<Position> openings{start};
    for (const int cell : start.legalMoves()) openings.push_back(start.after(cell));
    for (const Position& opening : openings) {
      if (const Run run = runSolver(opening); run.seconds > longest.seconds) {
        longest = run;
        slowest = opening;
      }
    }
  }
  std::printf("The slowest position of at most one mark, in all %zu rule sets:\n", all.size());
  print(slowest, longest);
  std::puts("");
}

}  // namespace

int main() {
  std::puts("The value of every move, each position with a new Solver:");
  int wrong = timeFile("grid-hard.csv");
  wrong += timeFile("grid-values.csv");
  std::puts("Beside a plain alpha-beta:");
  for (const GridCase& known : support::readGridCases("grid-bench.csv")) {
    wrong += compareWithAlphaBeta(known);
  }
  findSlowestOpening();
  return wrong == 0 ? 0 : 1;
}
