#pragma once

#include <optional>

#include "search/board.hpp"
#include "search/tools.hpp"
#include "ttt/play.hpp"

namespace ttt::threats {

/// Proves what it can about a board, with the cheapest search that will serve. A board must be a
/// standard image, so that its rotations and reflections all get the same answers.
class Judge {
 public:
  Judge(const Rules& rules, Tools& tools)
      : hasBook_(rules.openedBy(Mark::X) == Rules::largeCube()), tools_(tools) {}

  /// The mover's fastest win that can be proved. Following these moves always wins.
  std::optional<MoveValue> winOf(const Board& board);

  /// A move is called a win only if winOf finds one, so no value promises more than is played.
  MoveValue valueOf(const Board& board, int cell);

 private:
  std::optional<MoveValue> searchForWin(const Board& board, int sight);
  std::optional<MoveValue> exactWin(const Board& board, int sight);
  std::optional<MoveValue> bookWin(const Board& board) const;
  std::optional<MoveValue> winBy(const Board& board, int cell);

  bool hasBook_;
  Tools& tools_;
  Board lastBoard_;  ///< valueOf asks winOf about one board again and again.
  std::optional<MoveValue> lastWin_;
};

}  // namespace ttt::threats
