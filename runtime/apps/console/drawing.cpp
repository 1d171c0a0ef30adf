#include "ttt/console/drawing.hpp"

#include <algorithm>
#include <array>

#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::console {
namespace {

using std::to_string;

// Rows of ASCII that can be written anywhere.
class Canvas {
 public:
  void write(int row, int column, std::string_view text) {
    if (row >= std::ssize(rows_)) rows_.resize(row + 1);
    rows_[row].resize(std::max(rows_[row].size(), column + text.size()), ' ');
    rows_[row].replace(column, text.size(), text);
  }

  /// One layer with ruled lines. `textOf(cell)` fills each cell, at `width` characters.
  template <class TextOf>
  void grid(const Rules& rules, int top, int left, int width, TextOf textOf) {
    for (int cell = 0; cell < rules.rows * rules.columns; ++cell) {
      const int row = top + cell / rules.columns * 2;
      const int column = left + cell % rules.columns * (width + 1);
      const bool isLast = (cell + 1) % rules.columns == 0;
      write(row, column, textOf(cell));
      if (!isLast) write(row, column + width, "|");
      if (cell / rules.columns + 1 < rules.rows)
        write(row + 1, column, std::string(width, '-') + (isLast ? "" : "+"));
    }
  }

  /// Each X and O is taken for a mark. A note may be any text: it ends its row, at `noteColumn`.
  std::string text(bool colour, const std::vector<std::string>& notes = {},
                   std::size_t noteColumn = 0) const {
    std::string text;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      std::string row = rows_[i];
      const std::string note = i < notes.size() ? notes[i] : "";
      row.resize(note.empty() ? row.find_last_not_of(' ') + 1 : noteColumn, ' ');
      for (const char character : row) text += painted(character, colour);
      text += note + '\n';
    }
    return text;
  }

 private:
  static std::string painted(char character, bool colour) {
    if (colour && character == 'X') return "\x1B[1;33mX\x1B[0m";
    if (colour && character == 'O') return "\x1B[1;36mO\x1B[0m";
    return {character};
  }

  std::vector<std::string> rows_;
};

std::string cellText(const Position& position, int cell, std::optional<int> lastMove, char empty) {
  const char mark = toChar(position.at(cell), empty);
  return cell == lastMove ? std::string{'[', mark, ']'} : std::string{' ', mark, ' '};
}

// "X1", "O2" and so on for the cells of a continuation.
std::string flatCellText(const Position& position, int cell, std::optional<int> lastMove,
                         const std::vector<int>& continuation) {
  const auto step = std::ranges::find(continuation, cell) - continuation.begin();
  if (step == std::ssize(continuation)) return cellText(position, cell, lastMove, ' ');
  const Mark mark = step % 2 == 0 ? position.sideToMove() : opponentOf(position.sideToMove());
  const std::string text = toChar(mark) + to_string(step + 1);
  return std::string(3 - text.size(), ' ') + text;
}

std::string numberText(int number) { return (number < 10 ? " " : "") + to_string(number); }

std::string drawFlat(const Position& position, std::optional<int> lastMove, bool colour,
                     const std::vector<int>& continuation = {}) {
  constexpr int kScreenWidth = 80;
  const Rules& rules = position.rules();
  const int width = 4 * rules.columns;
  const bool fitsBeside = 2 * width + 8 < kScreenWidth;
  Canvas canvas;
  canvas.grid(rules, 0, 2, 3,
              [&](int cell) { return flatCellText(position, cell, lastMove, continuation); });
  canvas.grid(rules, fitsBeside ? 0 : 2 * rules.rows, fitsBeside ? width + 8 : 2, 3, numberText);
  return canvas.text(colour);
}

std::string drawStack(const Position& position, std::optional<int> lastMove,
                      const std::vector<std::string>& notes, bool colour) {
  constexpr std::string_view kEdge = "+-----------+";
  constexpr int kStepAcross = kEdge.size() - 1;
  constexpr int kStepDown = 4;
  Canvas canvas;
  for (int layer = 0; layer < 3; ++layer) {
    const int top = 1 + layer * kStepDown;
    const int left = 3 + layer * kStepAcross;
    canvas.write(top - 1, left + 3, "1  2  3   Layer " + to_string(layer + 1));
    canvas.write(top, left, kEdge);
    for (int row = 0; row < 3; ++row) {
      std::string text = to_string(row + 1) + " | ";
      for (int column = 0; column < 3; ++column) {
        text += cellText(position, 9 * layer + 3 * row + column, lastMove, '.');
      }
      canvas.write(top + 1 + row, left - 2, text + " |");
    }
    canvas.write(top + kStepDown, left, kEdge);
  }
  return canvas.text(colour, notes, 46);
}

std::string outlookOf(const Rules& rules, const MoveValue& best) {
  if (best.value == 0 || rules.countsLines()) return session::outcomeOf(rules, best);
  return (best.value > 0 ? "a win in " : "a loss in ") + counted(best.plies, "ply", "plies");
}

}  // namespace

std::string drawBoard(const Position& position, std::optional<int> lastMove, bool colour,
                      const std::vector<std::string>& notes) {
  return position.rules().layers == 1 ? drawFlat(position, lastMove, colour)
                                      : drawStack(position, lastMove, notes, colour);
}

std::string drawWithRowsAndColumns(const Position& position, std::optional<int> lastMove,
                                   bool colour, const std::vector<int>& continuation) {
  constexpr int kLeft = 4;
  const Rules& rules = position.rules();
  Canvas canvas;
  for (int column = 0; column < rules.columns; ++column) {
    canvas.write(0, kLeft + 4 * column, numberText(column + 1));
  }
  for (int row = 0; row < rules.rows; ++row) canvas.write(1 + 2 * row, 1, numberText(row + 1));
  canvas.grid(rules, 1, kLeft, 3,
              [&](int cell) { return flatCellText(position, cell, lastMove, continuation); });
  return canvas.text(colour);
}

std::string drawLesson(const session::Lesson& lesson, bool colour) {
  const int cell = lesson.move.cell;
  const Position after = lesson.move.position.after(cell);
  return lesson.continuation.empty() ? drawBoard(after, cell, colour)
                                     : drawFlat(after, cell, colour, lesson.continuation);
}

std::string coordinatesText(const Rules& rules, int cell) {
  std::string text;
  for (const int coordinate : rules.coordinatesOf(cell)) text += to_string(coordinate + 1);
  return text;
}

std::string headlineOf(const Position& position, const std::string& outlook) {
  constexpr std::array kEndings{"", "X has won.", "O has won.", "The game is a tie."};
  std::string text = kEndings[static_cast<std::size_t>(position.status())];
  if (!position.isOver())
    text = toChar(position.sideToMove()) + (" to move: " + outlook) + " with best play.";
  if (!position.rules().countsLines()) return text;
  return text + " Lines: X " + to_string(position.lines(Mark::X)) + ", O " +
         to_string(position.lines(Mark::O)) + '.';
}

std::string drawAnalysis(const Position& position, const std::vector<MoveValue>& moves,
                         bool colour) {
  const std::vector<MoveValue> best = session::bestOf(moves);
  std::vector<std::string> texts(position.rules().cells());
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
  const bool isStack = position.rules().layers > 1;
  for (int layer = 0; layer < position.rules().layers; ++layer) {
    if (isStack) canvas.write(0, 7 + 22 * layer, "Layer " + to_string(layer + 1));
    canvas.grid(position.rules(), isStack ? 1 : 0, 2 + 22 * layer, 5,
                [&](int cell) { return texts[9 * layer + cell]; });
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
