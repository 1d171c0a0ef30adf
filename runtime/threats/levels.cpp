#include "levels.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "search/moves.hpp"

namespace ttt::threats {
namespace {

constexpr int kEasyBlocksOneIn = 3;
constexpr int kEasyChoices = 1;
constexpr int kHardChoices = 3;
constexpr Reach kHardReach{3};

// A threat that wins nothing is only blocked, and is then gone, so it counts against a move.
constexpr Weights kPlay{{0, -20, 60, 24, 8, 3, 1}, {0, 60, 40, 16, 6, 2, 1}};

// The most promising first of a few cells that are drawn by chance.
std::vector<int> drawAndRank(const Board& board, Cells cells, int choices, Random& random,
                             const Lines& lines) {
  std::vector<int> drawn = membersOf(cells);
  random.shuffle(drawn);
  if (std::ssize(drawn) > choices) drawn.resize(choices);
  const Moves moves(lines, board, cells, kPlay);
  std::stable_sort(drawn.begin(), drawn.end(),
                   [&moves](int a, int b) { return moves.meritOf(a) > moves.meritOf(b); });
  return drawn;
}

// The greater, the longer a lost move holds out. An end that is not exact comes no sooner than the
// exact ones. Among such moves, one that stops every run leaves the opponent most to find.
auto resistanceOf(const Board& board, const MoveValue& loss, Tools& tools) {
  const bool isExact = loss.proof == Proof::Exact;
  const bool stopsRuns = !tools.runs.find(board.after(loss.cell), {});
  return std::tuple(isExact ? loss.plies : Rules::kMostCells, stopsRuns, loss.plies);
}

}  // namespace

int easyMove(const Board& board, Random random, Tools& tools) {
  Cells cells = winningCells(tools.lines.all(), board);
  if (cells == 0 && random.below(kEasyBlocksOneIn) == 0) {
    cells = winningCells(tools.lines.all(), board.afterPass());
  }
  if (cells == 0) cells = board.empty;
  return drawAndRank(board, cells, kEasyChoices, random, tools.lines).front();
}

int hardMove(const Board& board, Random random, Tools& tools) {
  if (const auto run = tools.runs.findShortest(board, kHardReach)) return run->cells[0];
  Cells cells = board.empty;
  for (int moves = 1; moves <= kHardReach.moves; ++moves) {
    const auto defences = tools.runs.defences(board, {moves});
    if (defences && defences->cells != 0) cells = defences->cells;
  }
  return drawAndRank(board, cells, kHardChoices, random, tools.lines).front();
}

int veryHardMove(const Board& board, Random random, Tools& tools, Judge& judge) {
  if (const auto win = judge.winOf(board)) return win->cell;
  int longest = -1;
  std::tuple<int, bool, int> most;
  for (const int cell : drawAndRank(board, board.empty, Rules::kMostCells, random, tools.lines)) {
    const MoveValue move = judge.valueOf(board, cell);
    if (move.value == 0) return cell;
    if (const auto resistance = resistanceOf(board, move, tools); resistance > most) {
      most = resistance;
      longest = cell;
    }
  }
  return longest;
}

}  // namespace ttt::threats
