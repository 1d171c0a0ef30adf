#pragma once
#include "ttt/detail/hide_macros.hpp"

#include <cstdint>
#include <string_view>

#include "ttt/board.hpp"
#include "ttt/dictionary.hpp"
#include "ttt/table.hpp"

namespace ttt {

using Dictionary = BasicDictionary<table::Table>;

enum class BoardStatus : std::uint8_t { Playable, Finished, Unreachable, Malformed };

struct Evaluation {
  BoardStatus status = BoardStatus::Malformed;
  Flaw flaw = Flaw::None;  ///< Why the board is Unreachable.
  int move = -1;           ///< The best cell of a Playable board.
  int value = 0;           ///< For the side to move: 1 win, 0 tie, -1 loss. Also when Finished.
  int plies = 0;           ///< Moves until the game ends, `move` included.
};

/// Perfect play. A board is nine characters of `X`, `O` and `-`, row by row.
class Game {
 public:
  /// The best cell, or -1 if the board is finished, unreachable or malformed.
  constexpr int getBestMove(std::string_view text) const {
    const auto entry = dictionary_.find(detail::codeOfText(text));
    return entry ? entry->move : -1;
  }

  constexpr Evaluation evaluate(std::string_view text) const {
    const auto board = Board::parse(text);
    return board ? evaluate(*board) : Evaluation{};
  }

  constexpr Evaluation evaluate(const Board& board) const {
    if (const auto entry = dictionary_.find(board)) {
      return {BoardStatus::Playable, Flaw::None, entry->move, entry->value, entry->plies};
    }
    if (board.flaw() != Flaw::None) return {BoardStatus::Unreachable, board.flaw()};
    return {BoardStatus::Finished, Flaw::None, -1, board.isTie() ? 0 : -1};
  }

  constexpr const Dictionary& dictionary() const { return dictionary_; }

 private:
  Dictionary dictionary_;
};

}  // namespace ttt

#include "ttt/detail/restore_macros.hpp"
