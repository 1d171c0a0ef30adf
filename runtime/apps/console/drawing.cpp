#include "ttt/console/drawing.hpp"

#include <algorithm>

#include "canvas.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::console {
namespace {

using std::to_string;

constexpr int kScreenWidth = 79;
constexpr int kLabelWidth = 4;  // A row's number, and the space around it.

// Where the cells of one layer go. A board that is too wide for the screen goes on below itself,
// and one that is too tall goes on at its right.
struct Layout {
  static constexpr int kRowsOfAPiece = 12;

  int rows;
  int columns;
  int cellWidth;
  bool isRuled;

  int stepAcross() const { return cellWidth + (isRuled ? 1 : 0); }
  int stepDown() const { return isRuled ? 2 : 1; }
  int width() const { return columns * stepAcross(); }
  int columnsOfAPiece() const { return (kScreenWidth - kLabelWidth) / stepAcross(); }
  bool isInPieces() const { return rows > kRowsOfAPiece || columns > columnsOfAPiece(); }

  int downTo(int cell) const {
    const int piece = cell % columns / columnsOfAPiece();
    return piece * (rows + 2) + cell / columns % kRowsOfAPiece * stepDown();
  }

  int acrossTo(int cell) const {
    const int piece = cell / columns / kRowsOfAPiece;
    return piece * (width() + 2 + kLabelWidth) + cell % columns % columnsOfAPiece() * stepAcross();
  }
};

// A board that would crowd the screen loses its ruled lines.
Layout layoutFor(const Rules& rules, int cellWidth) {
  constexpr int kMostRuledRows = 6;
  Layout layout{rules.rows, rules.columns, cellWidth, true};
  layout.isRuled = rules.rows <= kMostRuledRows && !layout.isInPieces();
  return layout;
}

void drawRuling(Canvas& canvas, const Layout& layout, int top, int left) {
  if (!layout.isRuled) return;
  for (int cell = 0; cell < layout.rows * layout.columns; ++cell) {
    const int row = top + layout.downTo(cell);
    const int column = left + layout.acrossTo(cell);
    const bool isLast = (cell + 1) % layout.columns == 0;
    if (!isLast) canvas.write(row, column + layout.cellWidth, "|");
    if (cell / layout.columns + 1 < layout.rows)
      canvas.write(row + 1, column, std::string(layout.cellWidth, '-') + (isLast ? "" : "+"));
  }
}

constexpr std::string_view kBlank = "   ";

// Without ruled lines, a dot shows where an empty cell is.
void drawLayer(Canvas& canvas, const Diagram& diagram, int layer, const Layout& layout, int top,
               int left) {
  drawRuling(canvas, layout, top, left);
  const int count = layout.rows * layout.columns;
  for (int place = 0; place < count; ++place) {
    const int cell = layer * count + place;
    const bool needsDot = !layout.isRuled && diagram.cells[cell] == kBlank;
    canvas.writeMark(top + layout.downTo(place), left + layout.acrossTo(place),
                     needsDot ? " . " : diagram.cells[cell], (diagram.standsOut >> cell & 1U) != 0);
  }
}

std::string padded(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string numberText(int number) { return padded(to_string(number), 2); }

bool numbersCells(CellNaming naming) {
  return naming == CellNaming::FromZero || naming == CellNaming::FromOne;
}

// Letters along the top, unless columns go by their numbers, and numbers down the side.
void drawEdgeLabels(Canvas& canvas, const Layout& layout, CellNaming naming) {
  for (int cell = 0; cell < layout.rows * layout.columns; ++cell) {
    const int row = cell / layout.columns;
    const int column = cell % layout.columns;
    const std::string name =
        naming == CellNaming::RowAndColumn ? to_string(column + 1) : session::nameOfColumn(column);
    if (row % Layout::kRowsOfAPiece == 0) {
      canvas.write(layout.downTo(cell), kLabelWidth + layout.acrossTo(cell),
                   padded(name, (layout.cellWidth + 1) / 2));
    }
    if (column % layout.columnsOfAPiece() == 0)
      canvas.write(1 + layout.downTo(cell), 1 + layout.acrossTo(cell), numberText(row + 1));
  }
}

// Cells that go by numbers have those in a second board, beside the first, which has labels too if
// it is large. Where two boards do not fit, each empty cell shows its own number.
Canvas flatBoardOf(Diagram diagram, const Layout& layout, CellNaming naming) {
  constexpr int kGap = 6;
  constexpr int kMostCellsWithoutLabels = 25;
  const int count = diagram.rules.cells();
  const bool showsNumbers = numbersCells(naming) && !diagram.showsValues;
  const bool fitsTwice =
      kLabelWidth + 2 * layout.width() + kGap <= kScreenWidth && !layout.isInPieces();
  const bool hasLabels =
      !numbersCells(naming) || (count > kMostCellsWithoutLabels && (fitsTwice || !showsNumbers));
  const int top = hasLabels ? 1 : 0;
  const int left = hasLabels ? kLabelWidth : 2;
  Canvas canvas;
  if (hasLabels) drawEdgeLabels(canvas, layout, naming);
  if (showsNumbers) {
    Diagram numbers(Position(diagram.rules), std::nullopt);
    for (int cell = 0; cell < count; ++cell) {
      std::string& text = (fitsTwice ? numbers : diagram).cells[cell];
      if (text == kBlank) text = numberText(cell + (naming == CellNaming::FromOne ? 1 : 0));
    }
    if (fitsTwice) drawLayer(canvas, numbers, 0, layout, top, left + layout.width() + kGap);
  }
  drawLayer(canvas, diagram, 0, layout, top, left);
  return canvas;
}

std::string nameOfLayer(int layer) { return "Layer " + to_string(layer + 1); }

// The layers in frames. They are joined at their corners, or side by side if that is too tall.
Canvas framedLayersOf(const Diagram& diagram, CellNaming naming) {
  constexpr int kMostRows = 14;
  const Rules& rules = diagram.rules;
  const Layout layout{rules.rows, rules.columns, 3, false};
  const int width = layout.width() + 4;
  const std::string edge = '+' + std::string(width - 2, '-') + '+';
  const bool isStacked = rules.layers * (rules.rows + 1) + 2 <= kMostRows;
  Canvas canvas;
  for (int layer = 0; layer < rules.layers; ++layer) {
    const int top = isStacked ? 1 + layer * (rules.rows + 1) : 2;
    const int left = 3 + layer * (isStacked ? width - 1 : width + 3);
    for (int column = 0; column < rules.columns; ++column) {
      canvas.write(
          top - 1, left + 3 + layout.acrossTo(column),
          naming == CellNaming::Label ? session::nameOfColumn(column) : to_string(column + 1));
    }
    for (int row = 1; row <= rules.rows; ++row)
      canvas.write(top + row, left - 2, to_string(row) + " |" + padded("|", width - 1));
    canvas.write(isStacked ? top - 1 : 0, left + (isStacked ? width : 3), nameOfLayer(layer));
    canvas.write(top, left, edge);
    canvas.write(top + rules.rows + 1, left, edge);
    drawLayer(canvas, diagram, layer, layout, top + 1, left + 2);
  }
  return canvas;
}

// Values need wider cells, so layers that do not all fit side by side come in pairs.
Canvas ruledLayersOf(const Diagram& diagram, const Layout& layout) {
  const int layers = diagram.rules.layers;
  const int step = layout.width() + 4;
  const int perRow = layers * step <= kScreenWidth ? layers : 2;
  Canvas canvas;
  for (int layer = 0; layer < layers; ++layer) {
    const int top = layer / perRow * (layout.rows * layout.stepDown() + 1);
    const int left = 2 + layer % perRow * step;
    canvas.write(top, left + 5, nameOfLayer(layer));
    drawLayer(canvas, diagram, layer, layout, top + 1, left);
  }
  return canvas;
}

std::string valueText(const Rules& rules, const MoveValue& move) {
  if (!move.isProved()) return "?";
  if (rules.countsLines()) return signedText(move.value);
  return "LTW"[move.value + 1] + (move.proof == Proof::Exact ? to_string(move.plies) : "");
}

std::string keyToAnalysis(const Rules& rules, const std::vector<MoveValue>& moves) {
  if (rules.countsLines()) return "Each move shows its final margin in lines.";
  const auto isExact = [](const MoveValue& move) { return move.proof == Proof::Exact; };
  return std::ranges::all_of(moves, isExact)
             ? "W wins, T ties and L loses, in so many plies."
             : "W wins, T ties and L loses, in so many plies if that is known. ? is not known.";
}

}  // namespace

std::string nameOfCell(const Rules& rules, int cell, CellNaming naming) {
  if (naming == CellNaming::Label) return session::labelOf(rules, cell);
  const auto [layer, row, column] = rules.coordinatesOf(cell);
  if (naming == CellNaming::RowAndColumn)
    return "row " + to_string(row + 1) + " column " + to_string(column + 1);
  std::string coordinates = to_string(layer + 1) + to_string(row + 1) + to_string(column + 1);
  if (naming == CellNaming::Coordinates) return coordinates;
  // The cube's drawing has no cell numbers, so its coordinates go with them.
  return to_string(cell + (naming == CellNaming::FromOne ? 1 : 0)) +
         (rules.hasLayers() ? " (" + coordinates + ')' : "");
}

Diagram::Diagram(const Position& position, std::optional<int> lastMove) : rules(position.rules()) {
  for (int cell = 0; cell < rules.cells(); ++cell) {
    const char mark = toChar(position.at(cell), ' ');
    cells.push_back(cell == lastMove ? std::string{'[', mark, ']'} : std::string{' ', mark, ' '});
  }
}

Diagram::Diagram(const session::Lesson& lesson)
    : Diagram(lesson.move.position.after(lesson.move.cell), lesson.move.cell) {
  Mark mark = lesson.move.position.sideToMove();
  int number = 0;
  for (const int cell : lesson.continuation) {
    mark = opponentOf(mark);
    ++number;
    cells[cell] = padded(toChar(mark) + to_string(number), 3);
  }
}

Diagram::Diagram(const session::Step& step) : Diagram(step.position, step.move) {
  for (const session::Line& line : step.lines) {
    standsOut |= line.cells & ~step.position.empty();
    for (const int cell : membersOf(line.cells)) {
      const Mark mark = step.position.at(cell);
      if (cell != step.move)
        cells[cell] = mark == Mark::Empty ? " * " : std::string{'(', toChar(mark), ')'};
    }
  }
  if (step.best) cells[*step.best] = " ! ";
}

std::string drawBoard(const Diagram& diagram, CellNaming naming, const Terminal& terminal,
                      const std::vector<std::string>& notes) {
  constexpr std::size_t kNoteColumn = 46;
  const Canvas canvas = diagram.rules.hasLayers()
                            ? framedLayersOf(diagram, naming)
                            : flatBoardOf(diagram, layoutFor(diagram.rules, 3), naming);
  return canvas.text(terminal.colour, notes, kNoteColumn);
}

std::string headlineOf(const Position& position, const std::string& outlook,
                       const session::SideNames& sides) {
  const auto nameOf = [&sides](Mark side) { return sides[side == Mark::X ? 0 : 1]; };
  std::string text = "The game is a tie.";
  if (!position.isOver()) {
    text = nameOf(position.sideToMove()) + " to move: " + outlook + " with best play.";
  } else if (position.winner() != Mark::Empty) {
    text = nameOf(position.winner()) + " has won.";
  }
  if (!position.rules().countsLines()) return text;
  return text + " Lines: X " + to_string(position.lines(Mark::X)) + ", O " +
         to_string(position.lines(Mark::O)) + '.';
}

std::string drawAnalysis(const Position& position, const std::vector<MoveValue>& moves,
                         bool colour) {
  const Rules& rules = position.rules();
  std::vector<MoveValue> best = session::bestOf(moves);
  std::erase_if(best, [](const MoveValue& move) { return !move.isProved(); });
  Diagram diagram(position, std::nullopt);
  diagram.showsValues = true;
  for (int cell = 0; cell < rules.cells(); ++cell)
    diagram.cells[cell] = padded({toChar(position.at(cell), ' ')}, 3);
  for (const MoveValue& move : moves) diagram.cells[move.cell] = padded(valueText(rules, move), 3);
  for (const MoveValue& move : best) diagram.cells[move.cell] += '*';

  const Layout layout = layoutFor(rules, 5);
  const Canvas canvas = rules.hasLayers() ? ruledLayersOf(diagram, layout)
                                          : flatBoardOf(diagram, layout, CellNaming::FromZero);
  if (moves.empty()) return headlineOf(position, "") + '\n' + canvas.text(colour);
  const std::string stars = best.empty() ? "" : " Best (*): " + joined(session::cellsOf(best), ' ');
  return headlineOf(position, session::outcomeOf(rules, session::valueOfAll(moves), true)) + '\n' +
         canvas.text(colour) + wrapped(keyToAnalysis(rules, moves) + stars, 2);
}

}  // namespace ttt::console
