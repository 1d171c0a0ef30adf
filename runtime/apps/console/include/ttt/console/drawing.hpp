#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ttt/console/terminal.hpp"
#include "ttt/session/review.hpp"

// Boards as text.
namespace ttt::console {

/// The ways to name a cell. A board is drawn with the labels that its notation needs.
enum class Notation : std::uint8_t {
  FromZero,     ///< "4". In the cube, "4 (122)".
  FromOne,      ///< "5"
  Label,        ///< "B2", as in the window.
  Coordinates,  ///< "122": layer, row and column.
  RowAndColumn  ///< "row 2 column 2"
};

std::string nameOfCell(const Rules& rules, int cell, Notation notation);

/// What to draw in each cell.
struct Picture {
  /// The marks, with the last move in brackets.
  Picture(const Position& position, std::optional<int> lastMove);
  /// The board after the mistake, with the moves that follow as numbered marks: X1, O2 and so on.
  explicit Picture(const session::Lesson& lesson);
  /// A best move is !, a threat is *, and the marks of a line are in parentheses.
  explicit Picture(const session::Step& step);

  Rules rules;
  std::vector<std::string> cells;  ///< Three characters wide.
  Cells standsOut = 0;             ///< Where there is colour.
};

/// On a terminal, any board fits 80 columns and 14 rows. The cube has free space at its top right,
/// where the `notes` go.
std::string drawBoard(const Picture& picture, Notation notation, const Terminal& terminal,
                      const std::vector<std::string>& notes = {});

/// Who has won, or else who is to move, and to what `outlook`.
std::string headlineOf(const Position& position, const std::string& outlook,
                       const session::SideNames& sides = {"X", "O"});

/// The board with each move's value in its cell.
std::string drawAnalysis(const Position& position, const std::vector<MoveValue>& moves,
                         bool colour);

}  // namespace ttt::console
