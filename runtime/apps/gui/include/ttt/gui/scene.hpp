#pragma once

#include <optional>
#include <vector>

#include "ttt/session/review.hpp"

namespace ttt::gui {

/// What a board shows.
struct Scene {
  Position position{};
  std::optional<int> lastMove{};
  std::vector<session::CompletedLine> lines{};  ///< Oldest first.
  std::vector<MoveValue> values{};
  std::optional<int> hint{};
  bool acceptsMoves = false;
  bool hasLabels = true;
  std::optional<session::Lesson> lesson{};

  /// The lesson's move and the cells of its continuation, once the board is back where it starts.
  std::vector<int> imaginedMoves() const {
    if (!lesson || lesson->move.position != position || !values.empty()) return {};
    std::vector<int> cells{lesson->move.cell};
    cells.insert(cells.end(), lesson->continuation.begin(), lesson->continuation.end());
    return cells;
  }

  Mark markOfImaginedMove(std::size_t step) const {
    return step % 2 == 0 ? position.sideToMove() : opponentOf(position.sideToMove());
  }
};

}  // namespace ttt::gui
