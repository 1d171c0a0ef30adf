#include "search/exact.hpp"

#include <algorithm>
#include <cstdint>

#include "search/move_order.hpp"

namespace ttt::threats {
namespace {

constexpr Weights kAttackOrder{{0, 8, 6, 3, 2, 1, 1}, {0, 4, 2, 1, 0, 0, 0}};
constexpr Weights kDefenceOrder{{0, 4, 2, 1, 0, 0, 0}, {0, 32, 16, 8, 4, 2, 1}};

// The open lines that the mover could complete in some number of moves.
struct Prospects {
  static constexpr int kMostNeeds = 32;
  static constexpr std::uint64_t kCertain = std::uint64_t{1} << kMostNeeds;

  Prospects(const Lines& lines, const Board& board, int moves) {
    for (const Cells line : lines.all()) {
      if ((line & board.waiter) != 0) continue;
      const int needs = countOf(line & board.empty);
      if (needs > moves) continue;
      cells |= line & board.empty;
      potential += kCertain >> std::min(needs, kMostNeeds);
    }
  }

  // The Erdos-Selfridge bound. A line that needs n marks adds 2^-n to the potential, so a completed
  // line makes it at least 1. A move at most doubles it. If the defender then always takes the cell
  // that removes most, the reply cannot put more back.
  bool areHopeless() const { return 2 * potential < kCertain; }

  Cells cells = 0;
  std::uint64_t potential = 0;
};

// The same as winWithin, for a board that has no such run.
std::optional<int> quietWinWithin(const Board& board, int moves, Tools& tools) {
  if (moves <= 2) return std::nullopt;  // A win in two is a fork, which is a run.
  const Prospects own(tools.lines, board, moves);
  if (own.areHopeless()) return std::nullopt;
  // A move on no line that can be completed in time is a pass, and no move is worse than a pass.
  const Cells useful = own.cells | Prospects(tools.lines, board.afterPass(), moves - 1).cells;
  const Cells cells = useful & safeCells(tools.lines.all(), board);
  for (Moves order(tools.lines, board, cells, kAttackOrder); order.areLeft();) {
    const int cell = order.takeNext();
    if (losesWithin(board.after(cell), moves - 1, tools)) return cell;
  }
  return std::nullopt;
}

}  // namespace

std::optional<int> winWithin(const Board& board, int moves, Tools& tools) {
  if (const auto run = tools.runs.find(board, {moves})) return run->cells[0];
  return quietWinWithin(board, moves, tools);
}

bool losesWithin(const Board& board, int moves, Tools& tools) {
  const auto defences = tools.runs.defences(board, {moves});
  if (defences && defences->cells == 0) return true;
  if (moves <= 2 || board.empty == 0 || winningCells(tools.lines.all(), board) != 0) return false;
  const Cells cells = defences ? defences->cells : board.empty;
  for (Moves order(tools.lines, board, cells, kDefenceOrder); order.areLeft();) {
    if (!quietWinWithin(board.after(order.takeNext()), moves, tools)) return false;
  }
  return true;
}

bool isDead(const Board& board, const Lines& lines) {
  const int empty = countOf(board.empty);
  return Prospects(lines, board, (empty + 1) / 2).areHopeless() &&
         Prospects(lines, board.afterPass(), empty / 2).areHopeless();
}

}  // namespace ttt::threats
