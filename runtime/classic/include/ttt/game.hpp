#ifndef TTT_GAME_HPP_INCLUDED
#define TTT_GAME_HPP_INCLUDED
#include "ttt/detail/hide_macros.hpp"

#include <cstdint>
#include <string_view>

#include "ttt/analysis.hpp"
#include "ttt/board.hpp"
#include "ttt/dictionary.hpp"
#include "ttt/table.hpp"

namespace ttt {

using Dictionary = BasicDictionary<table::Table>;

/// Perfect play. A board is nine characters of `X`, `O`, and `-` or `.`, row by row.
class Game {
 public:
  constexpr Game() = default;

  /// The game that `first` opens.
  constexpr explicit Game(Mark first) : oOpens_(first == Mark::O) {}

  /// The best cell, or -1 if the board is finished, unreachable or malformed.
  constexpr int getBestMove(std::string_view text) const {
    if (oOpens_) return evaluate(text).move;
    const auto entry = dictionary_.find(detail::codeOfText(text));
    return entry ? entry->move : -1;
  }

  constexpr Evaluation evaluate(std::string_view text) const {
    const auto board = Board::parse(text);
    return board ? evaluate(*board) : Evaluation{};
  }

  constexpr Evaluation evaluate(const Board& board) const {
    const Board opened = asXOpens(board);
    if (const auto entry = dictionary_.find(opened)) {
      return {BoardStatus::Playable, Flaw::None, entry->move, entry->value, entry->plies};
    }
    if (opened.flaw() == Flaw::None) {
      return {BoardStatus::Finished, Flaw::None, -1, board.isTie() ? 0 : -1};
    }
    const Flaw inCounts =
        flawInCounts(board.count(Mark::X) + (oOpens_ ? 1 : 0), board.count(Mark::O));
    return {BoardStatus::Unreachable, inCounts == Flaw::None ? Flaw::PlayAfterWin : inCounts};
  }

  constexpr Analysis analyze(std::string_view text) const {
    const auto board = Board::parse(text);
    return board ? analyze(*board) : Analysis{};
  }

  constexpr Analysis analyze(const Board& board) const {
    Analysis found{evaluate(board)};
    if (found.status == BoardStatus::Finished) found.winner = board.winner();
    if (found.status == BoardStatus::Playable) found.toMove = sideToMove(board);
    for (int cell = 0; cell < Board::kCells; ++cell) {
      if (found.winner != Mark::Empty && board.isInCompletedLine(cell)) found.line.add(cell);
      if (found.toMove == Mark::Empty || board.at(cell) != Mark::Empty) continue;
      const Evaluation reply = evaluate(after(board, cell));
      found.moves.add({cell, -reply.value, reply.plies + 1});
      if (-reply.value == found.value && reply.plies + 1 == found.plies) found.best.add(cell);
    }
    return found;
  }

  /// The move of a level, or -1 where getBestMove gives that. Another seed may give another move.
  constexpr int chooseMove(std::string_view text, Level level, std::uint64_t seed) const {
    const auto board = Board::parse(text);
    return board ? chooseMove(*board, level, Random(seed)) : -1;
  }

  constexpr int chooseMove(const Board& board, Level level, Random random) const {
    if (evaluate(board).status != BoardStatus::Playable || level > Level::VeryHard) return -1;
    if (level == Level::VeryHard) return variedBestMove(board, random);
    return casualMove(analyze(board).moves, level, random);
  }

  constexpr Mark sideToMove(const Board& board) const {
    const Mark side = asXOpens(board).sideToMove();
    return oOpens_ ? opponentOf(side) : side;
  }

  /// The board after the side to move takes `cell`, which must be empty.
  constexpr Board after(Board board, int cell) const {
    board.set(cell, sideToMove(board));
    return board;
  }

 private:
  constexpr Board asXOpens(const Board& board) const { return oOpens_ ? board.swapped() : board; }

  // The table's move for a rotation or reflection of the board: just as strong, and games vary.
  constexpr int variedBestMove(const Board& board, Random random) const {
    const int quarterTurns = random.below(4);
    const bool mirrored = random.below(2) == 1;
    const auto source = [=](int cell) {
      for (int turn = 0; turn < quarterTurns; ++turn) cell = 3 * (cell % 3) + 2 - cell / 3;
      return mirrored ? cell + 2 - 2 * (cell % 3) : cell;
    };
    Board image;
    for (int cell = 0; cell < Board::kCells; ++cell) image.set(cell, board.at(source(cell)));
    return source(evaluate(image).move);
  }

  Dictionary dictionary_{};
  bool oOpens_ = false;
};

}  // namespace ttt

#include "ttt/detail/restore_macros.hpp"
#endif
