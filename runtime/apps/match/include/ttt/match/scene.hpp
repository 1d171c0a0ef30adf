#pragma once

#include <optional>
#include <vector>

#include "ttt/session/lines.hpp"

namespace ttt::match {

constexpr bool has(Cells cells, int cell) { return (cells >> cell & 1U) != 0; }

/// What the board shows of the game, wherever the player points.
struct Scene {
  Position position{};
  std::optional<int> lastMove{};
  std::vector<session::Line> lines{};  ///< Those on show while the player points at nothing.
  std::vector<MoveValue> values{};
  std::optional<int> hint{};
  bool acceptsMoves = false;
  std::optional<int> mistake{};
  std::optional<int> bestMove{};  ///< What could have been played in place of the mistake.
  Cells imagined = 0;             ///< The marks that a lesson has added.
  bool isMistakeProved = true;
};

/// What stands out in a scene, given where the player points. The cube and the flat boards are
/// painted from the same one, so they always agree.
struct Highlight {
  std::vector<session::Line> lines{};
  std::optional<int> cell{};  ///< Under the mouse, or at the keyboard's cursor.
  bool isCursor = false;
  bool fadesOtherMarks = false;

  bool hasLineThrough(int member) const {
    Cells cells = 0;
    for (const session::Line& line : lines) cells |= line.cells;
    return has(cells, member);
  }

  bool operator==(const Highlight&) const = default;
};

}  // namespace ttt::match
