#pragma once

#include <optional>
#include <vector>

#include "ttt/position.hpp"

// Which lines a front end draws. A full cube has too many to draw at once, so the player points.
namespace ttt::session {

struct Line {
  Cells cells = 0;
  Mark owner = Mark::Empty;
  bool isComplete = true;  ///< If not, it is a threat: the owner lacks one cell, which is empty.

  bool operator==(const Line&) const = default;
};

/// What the player points at, or has given the focus to. At most one of these is set.
struct Pointer {
  std::optional<int> cell{};
  Mark side = Mark::Empty;  ///< That side's score.
  Cells line = 0;           ///< One line, picked out alone.

  bool operator==(const Pointer&) const = default;
};

/// The lines that a side has completed, in the order of their cells.
std::vector<Line> linesOf(const Position& position, Mark side);

/// The lines that a side could complete with one more mark.
std::vector<Line> threatsOf(const Position& position, Mark side);

/// | Pointing at   | Gives |
/// | Nothing       | The lines that the last move completed. At the end, those that decided the
/// |               | game: the winner's, or in misere the loser's, and none after a tie |
/// | A side        | Its completed lines |
/// | A line        | That line, if it is complete |
/// | A mark        | The completed lines through it |
/// | An empty cell | The threats through it: a move there completes the mover's and blocks the
/// |               | other side's. Once the game is over, this is pointing at nothing |
std::vector<Line> linesToShow(const Position& position, std::optional<int> lastMove,
                              const Pointer& pointer = {});

}  // namespace ttt::session
