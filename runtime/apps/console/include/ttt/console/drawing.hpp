#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ttt/console/terminal.hpp"
#include "ttt/session/review.hpp"

// Boards as text.
namespace ttt::console {

/// The ways to name a cell. A board is drawn with the labels that go with those names.
enum class CellNaming : std::uint8_t {
  FromZero,     ///< "4". With layers, "4 (122)".
  FromOne,      ///< "5"
  Label,        ///< "B2", as in the window.
  Coordinates,  ///< "122": layer, row and column.
  RowAndColumn  ///< "row 2 column 2"
};

std::string nameOfCell(const Rules& rules, int cell, CellNaming naming);

/// What to draw in each cell.
struct Diagram {
  /// The marks, with the last move in brackets.
  Diagram(const Position& position, std::optional<int> lastMove);
  /// The board after the mistake, with the moves that follow as numbered marks: X1, O2 and so on.
  explicit Diagram(const session::Lesson& lesson);
  /// A best move is !, a threat is *, and the marks of a line are in parentheses.
  explicit Diagram(const session::Step& step);

  Rules rules;
  std::vector<std::string> cells;  ///< Three characters wide.
  bool showsValues = false;
  Cells standsOut = 0;  ///< Where there is colour.
};

/// Any board fits 80 columns and 14 rows. A stack of layers has free space at its top right, where
/// the `notes` go.
std::string drawBoard(const Diagram& diagram, CellNaming naming, const Terminal& terminal,
                      const std::vector<std::string>& notes = {});

/// Who has won, or else who is to move, and to what `outlook`.
std::string headlineOf(const Position& position, const std::string& outlook,
                       const session::SideNames& sides = {"X", "O"});

/// The board with each move's value in its cell.
std::string drawAnalysis(const Position& position, const std::vector<MoveValue>& moves,
                         bool colour);

}  // namespace ttt::console
