#include "judge.hpp"

#include <algorithm>
#include <iterator>

#include "search/exact.hpp"
#include "search/proof_tree.hpp"
#include "ttt/book.hpp"

namespace ttt::threats {
namespace {

constexpr int kMostEmptyCellsOfAnEnding = 12;

// How many moves ahead the exact search looks before the ending. Each move more costs 30 times as
// much. It looks further for the opponent, to tell the slowest loss.
constexpr int kOwnSight = 3;
constexpr int kOpponentsSight = 4;

bool isEnding(const Board& board) { return countOf(board.empty) <= kMostEmptyCellsOfAnEnding; }

int movesLeft(const Board& board) { return (countOf(board.empty) + 1) / 2; }

// A win in at most `moves` moves, where there is none in `tooFew`.
MoveValue winIn(int cell, int moves, int tooFew) {
  return {cell, 1, 2 * moves - 1, moves == tooFew + 1 ? Proof::Exact : Proof::Result};
}

}  // namespace

std::optional<MoveValue> Judge::winOf(const Board& board) {
  if (board == lastBoard_) return lastWin_;
  std::optional<MoveValue> win = searchForWin(board, kOwnSight);
  // Whatever the other side was told that it loses to must be found here.
  if (!win && !isEnding(board)) win = exactWin(board, kOpponentsSight);
  lastBoard_ = board;
  return lastWin_ = win;
}

MoveValue Judge::valueOf(const Board& board, int cell) {
  if ((winningCells(tools_.lines.through(cell), board) & only(cell)) != 0) return winIn(cell, 1, 0);
  if (const std::optional<MoveValue> win = winBy(board, cell)) return *win;
  const Board next = tools_.symmetries.standardImage(board.after(cell)).board;
  if (const std::optional<MoveValue> reply = searchForWin(next, kOpponentsSight)) {
    return {cell, -1, reply->plies + 1, reply->proof};
  }
  if (isEnding(board) || isDead(board, tools_.lines)) return {cell, 0, countOf(board.empty)};
  return {cell, 0, 0, Proof::None};
}

std::optional<MoveValue> Judge::searchForWin(const Board& board, int sight) {
  if (isEnding(board)) return exactWin(board, movesLeft(board));
  if (const std::optional<MoveValue> win = exactWin(board, sight)) return win;
  if (const auto run = tools_.runs.findShortest(board)) {
    return winIn(run->cells[0], run->moves, sight);
  }
  if (const std::optional<MoveValue> win = bookWin(board)) return win;
  ProofTree tree(board, ProofTree::Turn::Attacker);
  if (!tree.proveWithin(kLiveBudget, tools_)) return std::nullopt;
  return winIn(tree.branches().front().cell(), tree.moves(), sight);
}

std::optional<MoveValue> Judge::exactWin(const Board& board, int sight) {
  for (int moves = 1; moves <= sight; ++moves) {
    if (const auto cell = winWithin(board, moves, tools_)) return winIn(*cell, moves, moves - 1);
  }
  return std::nullopt;
}

std::optional<MoveValue> Judge::bookWin(const Board& board) const {
  if (!hasBook_) return std::nullopt;
  const BoardCode code = codeOf(board);
  const auto isBefore = [&code](const book::Entry& entry) { return entry.code < code; };
  const auto* entry = std::partition_point(book::kEntries, std::end(book::kEntries), isBefore);
  if (entry == std::end(book::kEntries) || entry->code != code) return std::nullopt;
  return winIn(entry->move, movesLeft(board), 0);
}

std::optional<MoveValue> Judge::winBy(const Board& board, int cell) {
  const std::optional<MoveValue> best = winOf(board);
  if (!best) return std::nullopt;
  const Board next = board.after(cell);
  if (atMostOne(tools_.symmetries.distinct(board, only(cell) | only(best->cell)))) {
    return MoveValue{cell, 1, best->plies, best->proof};
  }
  const int sight = isEnding(board) ? movesLeft(board) : kOwnSight;
  for (int moves = 2; moves <= sight; ++moves) {
    if (losesWithin(next, moves - 1, tools_)) return winIn(cell, moves, moves - 1);
  }
  if (isEnding(board)) return std::nullopt;
  // The tree looks only for some runs, and a threat leaves time to look for all.
  if (winningCells(tools_.lines.through(cell), next.afterPass()) != 0) {
    const auto defences = tools_.runs.defences(next, {});
    if (defences && defences->cells == 0) return winIn(cell, defences->longestRun + 1, sight);
  }
  ProofTree tree(next, ProofTree::Turn::Defender);
  if (!tree.proveWithin(kLiveBudget, tools_)) return std::nullopt;
  return winIn(cell, tree.moves() + 1, sight);
}

}  // namespace ttt::threats
