#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "guess.hpp"
#include "judge.hpp"
#include "search/move_order.hpp"
#include "search/tools.hpp"
#include "ttt/random.hpp"

// How each level chooses. The board must be a standard image, and have an empty cell.
namespace ttt::threats {

/// The cells with the most promising first, and equal ones in an order that chance decides.
inline std::vector<int> byPromise(const Board& board, Cells cells, Random& random,
                                  const Lines& lines) {
  const Moves moves(lines, board, cells, kPlay);
  std::vector<int> order = membersOf(cells);
  random.shuffle(order);
  std::stable_sort(order.begin(), order.end(),
                   [&moves](int a, int b) { return moves.meritOf(a) > moves.meritOf(b); });
  return order;
}

/// Takes a win, blocks one time in three, and otherwise plays by chance.
inline int easyMove(const Board& board, Random random, const Lines& lines) {
  Cells cells = winningCells(lines.all(), board);
  if (cells == 0 && random.below(3) == 0) cells = winningCells(lines.all(), board.afterPass());
  return random.pick(membersOf(cells != 0 ? cells : board.empty));
}

/// Plays a run of up to three moves, and stops the opponent's. Among the moves that do, it takes
/// the better of two that it draws by chance.
inline int hardMove(const Board& board, Random random, Tools& tools) {
  constexpr int kSight = 3;
  if (const auto run = tools.runs.findShortest(board, {kSight})) return run->cells[0];
  Cells cells = board.empty;
  for (int moves = 1; moves <= kSight; ++moves) {
    const auto defences = tools.runs.defences(board, {moves});
    if (defences && defences->cells != 0) cells = defences->cells;
  }
  const std::vector<int> order = byPromise(board, cells, random, tools.lines);
  const std::size_t first = random.below(order.size());
  return order[std::min(first, random.below(order.size()))];
}

/// Plays a proved win, or else the most promising move that is not proved to lose, or else the move
/// that holds out longest. An end that is not exact comes no sooner than the exact ones. Among such
/// moves, one that stops every run leaves the opponent most to find.
inline int veryHardMove(const Board& board, Random random, Tools& tools, Judge& judge) {
  if (const auto win = judge.winOf(board)) return win->cell;
  std::vector<int> cells = byPromise(board, board.empty, random, tools.lines);
  Guess::reorder(cells, board, tools);
  int longest = -1;
  std::tuple<int, bool, int> most;
  for (const int cell : cells) {
    const MoveValue move = judge.valueOf(board, cell);
    if (move.value == 0) return cell;
    const int surePlies = move.proof == Proof::Exact ? move.plies : Rules::kMostCells;
    const std::tuple resistance(surePlies, !tools.runs.find(board.after(cell), {}), move.plies);
    if (resistance > most) {
      most = resistance;
      longest = cell;
    }
  }
  return longest;
}

}  // namespace ttt::threats
