#include "ttt/console/drawing.hpp"

#include "canvas.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::console {
namespace {

using std::to_string;

constexpr int kScreenWidth = 80;

// Where the cells of one layer go.
struct Layout {
  int rows;
  int columns;
  bool isRuled = true;
  int cellWidth = 3;

  int stepAcross() const { return cellWidth + (isRuled ? 1 : 0); }
  int stepDown() const { return isRuled ? 2 : 1; }
  int rowOf(int cell) const { return cell / columns * stepDown(); }
  int columnOf(int cell) const { return cell % columns * stepAcross(); }
};

// A board that would crowd the screen loses its ruled lines. One that is still too tall has a
// single column, and is laid on its side.
Layout layoutFor(const Rules& rules, const Terminal& terminal) {
  constexpr int kMostRuledRows = 6;
  constexpr int kMostRuledColumns = 18;
  constexpr int kMostRows = 12;
  if (!terminal.outIsTerminal) return {rules.rows, rules.columns};
  if (rules.rows > kMostRows) return {1, rules.cells(), rules.cells() <= kMostRuledColumns};
  return {rules.rows, rules.columns,
          rules.rows <= kMostRuledRows && rules.columns <= kMostRuledColumns};
}

void drawRuling(Canvas& canvas, const Layout& layout, int top, int left) {
  if (!layout.isRuled) return;
  for (int cell = 0; cell < layout.rows * layout.columns; ++cell) {
    const int row = top + layout.rowOf(cell);
    const int column = left + layout.columnOf(cell);
    const bool isLast = (cell + 1) % layout.columns == 0;
    if (!isLast) canvas.write(row, column + layout.cellWidth, "|");
    if (cell / layout.columns + 1 < layout.rows)
      canvas.write(row + 1, column, std::string(layout.cellWidth, '-') + (isLast ? "" : "+"));
  }
}

// Without ruled lines, a dot shows where an empty cell is.
void drawLayer(Canvas& canvas, const Picture& picture, int layer, const Layout& layout, int top,
               int left) {
  drawRuling(canvas, layout, top, left);
  const int count = layout.rows * layout.columns;
  for (int place = 0; place < count; ++place) {
    const int cell = layer * count + place;
    const bool needsDot = !layout.isRuled && picture.cells[cell] == "   ";
    canvas.writeMark(top + layout.rowOf(place), left + layout.columnOf(place),
                     needsDot ? " . " : picture.cells[cell], (picture.standsOut >> cell & 1U) != 0);
  }
}

std::string numberText(int number) { return (number < 10 ? " " : "") + to_string(number); }

std::string columnText(int column, Notation notation) {
  return notation == Notation::Label ? std::string{' ', static_cast<char>('A' + column)}
                                     : numberText(column + 1);
}

// The cells' numbers are a second board, beside the first or else below it.
Canvas withCellNumbers(const Picture& picture, const Layout& layout, int firstNumber) {
  constexpr int kLeft = 2;
  constexpr int kGap = 6;
  const int width = layout.stepAcross() * layout.columns;
  const bool fitsBeside = kLeft + width + kGap + width < kScreenWidth;
  const int top = fitsBeside ? 0 : layout.rowOf(picture.rules.cells() - 1) + 2;
  const int left = fitsBeside ? kLeft + width + kGap : kLeft;
  Picture numbers(Position(picture.rules), std::nullopt);
  for (std::string& cell : numbers.cells) cell = numberText(firstNumber++);
  Canvas canvas;
  drawLayer(canvas, picture, 0, layout, 0, kLeft);
  drawLayer(canvas, numbers, 0, layout, top, left);
  return canvas;
}

Canvas withEdgeLabels(const Picture& picture, const Layout& layout, Notation notation) {
  constexpr int kLeft = 4;
  const bool isOnItsSide = layout.rows != picture.rules.rows;
  Canvas canvas;
  for (int column = 0; column < layout.columns; ++column) {
    canvas.write(0, kLeft + layout.columnOf(column),
                 isOnItsSide ? numberText(column + 1) : columnText(column, notation));
  }
  if (isOnItsSide) {
    canvas.write(0, 0, "row");
  } else {
    for (int row = 0; row < layout.rows; ++row)
      canvas.write(1 + row * layout.stepDown(), 1, numberText(row + 1));
  }
  drawLayer(canvas, picture, 0, layout, 1, kLeft);
  return canvas;
}

// The cube's layers, joined at their corners.
Canvas stackOf(const Picture& picture, Notation notation) {
  constexpr std::string_view kEdge = "+-----------+";
  constexpr int kStepAcross = kEdge.size() - 1;
  constexpr int kStepDown = 4;
  constexpr Layout kLayer{3, 3, false};
  Canvas canvas;
  for (int layer = 0; layer < 3; ++layer) {
    const int top = 1 + layer * kStepDown;
    const int left = 3 + layer * kStepAcross;
    for (int index = 0; index < 3; ++index) {
      canvas.write(top - 1, left + 2 + kLayer.columnOf(index), columnText(index, notation));
      canvas.write(top + 1 + index, left - 2, to_string(index + 1) + " |           |");
    }
    canvas.write(top - 1, left + 13, "Layer " + to_string(layer + 1));
    canvas.write(top, left, kEdge);
    canvas.write(top + kStepDown, left, kEdge);
    drawLayer(canvas, picture, layer, kLayer, top + 1, left + 2);
  }
  return canvas;
}

std::string outlookOf(const Rules& rules, const MoveValue& best) {
  if (best.value == 0 || rules.countsLines()) return session::outcomeOf(rules, best);
  return (best.value > 0 ? "a win in " : "a loss in ") + counted(best.plies, "ply", "plies");
}

}  // namespace

std::string nameOfCell(const Rules& rules, int cell, Notation notation) {
  if (notation == Notation::Label) return session::labelOf(rules, cell);
  const auto [layer, row, column] = rules.coordinatesOf(cell);
  if (notation == Notation::RowAndColumn)
    return "row " + to_string(row + 1) + " column " + to_string(column + 1);
  std::string coordinates = to_string(layer + 1) + to_string(row + 1) + to_string(column + 1);
  if (notation == Notation::Coordinates) return coordinates;
  // The cube's drawing has no cell numbers, so its coordinates go with them.
  return to_string(cell + (notation == Notation::FromOne ? 1 : 0)) +
         (rules.layers == 1 ? "" : " (" + coordinates + ')');
}

Picture::Picture(const Position& position, std::optional<int> lastMove) : rules(position.rules()) {
  for (int cell = 0; cell < rules.cells(); ++cell) {
    const char mark = toChar(position.at(cell), ' ');
    cells.push_back(cell == lastMove ? std::string{'[', mark, ']'} : std::string{' ', mark, ' '});
  }
}

Picture::Picture(const session::Lesson& lesson)
    : Picture(lesson.move.position.after(lesson.move.cell), lesson.move.cell) {
  Mark mark = lesson.move.position.sideToMove();
  int number = 0;
  for (const int cell : lesson.continuation) {
    mark = opponentOf(mark);
    ++number;
    cells[cell] = (number < 10 ? " " : "") + (toChar(mark) + to_string(number));
  }
}

Picture::Picture(const session::Step& step) : Picture(step.position, step.move) {
  for (const session::Line& line : step.lines) standsOut |= line.cells & ~step.threats;
  for (const int cell : membersOf(standsOut)) {
    if (cell != step.move) cells[cell] = {'(', toChar(step.position.at(cell)), ')'};
  }
  for (const int cell : membersOf(step.threats)) cells[cell] = " * ";
  if (step.best) cells[*step.best] = " ! ";
}

std::string drawBoard(const Picture& picture, Notation notation, const Terminal& terminal,
                      const std::vector<std::string>& notes) {
  constexpr std::size_t kNoteColumn = 46;
  if (picture.rules.layers > 1)
    return stackOf(picture, notation).text(terminal.colour, notes, kNoteColumn);
  const Layout layout = layoutFor(picture.rules, terminal);
  if (notation == Notation::Label || notation == Notation::RowAndColumn)
    return withEdgeLabels(picture, layout, notation).text(terminal.colour);
  return withCellNumbers(picture, layout, notation == Notation::FromOne ? 1 : 0)
      .text(terminal.colour);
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
  const std::vector<MoveValue> best = session::bestOf(moves);
  Picture picture(position, std::nullopt);
  std::vector<std::string>& texts = picture.cells;
  for (int cell = 0; cell < position.rules().cells(); ++cell) {
    texts[cell] = {' ', ' ', toChar(position.at(cell), ' ')};
  }
  for (const MoveValue& move : moves) {
    const std::string value = position.rules().countsLines()
                                  ? signedText(move.value)
                                  : "LTW"[move.value + 1] + to_string(move.plies);
    texts[move.cell] = std::string(3 - value.size(), ' ') + value +
                       (move.rank() == best.front().rank() ? "*" : "");
  }
  Canvas canvas;
  const Layout layout{
      .rows = position.rules().rows, .columns = position.rules().columns, .cellWidth = 5};
  const bool isStack = position.rules().layers > 1;
  for (int layer = 0; layer < position.rules().layers; ++layer) {
    if (isStack) canvas.write(0, 7 + 22 * layer, "Layer " + to_string(layer + 1));
    drawLayer(canvas, picture, layer, layout, isStack ? 1 : 0, 2 + 22 * layer);
  }
  std::string text =
      headlineOf(position, best.empty() ? "" : outlookOf(position.rules(), best.front())) + '\n' +
      canvas.text(colour);
  if (moves.empty()) return text;
  text += position.rules().countsLines() ? "Each move shows its final margin in lines."
                                         : "W wins, T ties and L loses, in so many plies.";
  return text + " Best (*): " + joined(session::cellsOf(best), ' ') + '\n';
}

}  // namespace ttt::console
