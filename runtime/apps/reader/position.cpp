#include "position.hpp"

#include <algorithm>

#include "ttt/cli/rule_options.hpp"

namespace ttt::reader {
namespace {

// No option's first cell brings it back onto a board.
constexpr int kFarOff = -1000;

// The words of --marks, X and O, or without --marks 1 and 2.
std::optional<Mark> sideNamed(const std::string& word, const Notation& notation) {
  const std::optional<int> number = cli::wholeNumber(word);
  Symbol symbol = notation.symbolOf(word);
  if (!isMark(symbol)) symbol = Notation{}.symbolOf(word);
  if (!isMark(symbol) && number) symbol = notation.symbolOf(std::to_string(*number));
  if (isMark(symbol)) return symbol == Symbol::X ? Mark::X : Mark::O;
  if (!notation.marks.empty()) return std::nullopt;
  if (number == 1) return Mark::X;
  if (number == 2) return Mark::O;
  return std::nullopt;
}

Position withOtherOpener(const Position& position) {
  const Rules& rules = position.rules();
  return Position(rules.openedBy(opponentOf(rules.first))).with(position.marks());
}

// Where the game is over and nobody is to move, the marks tell who opened.
Result<Position> withSideToMove(const Position& position, const std::string& word,
                                const Notation& notation) {
  bool hasOtherOpener = position.isOver() && position.flaw() != Flaw::None;
  if (!word.empty()) {
    const std::optional<Mark> side = sideNamed(word, notation);
    if (!side) {
      return Error{"the side to move " + cli::inQuotes(word) +
                   " is not X, O or one of their --marks"};
    }
    hasOtherOpener = side != position.sideToMove();
  }
  return hasOtherOpener ? withOtherOpener(position) : position;
}

// A pair such as `-1,-1` or `none,none` passes as one of them does.
std::string textOf(const Move& move) {
  const bool isPass =
      move.front() == move.back() && cli::wholeNumber(move.front()).value_or(-1) < 0;
  return move.size() == 1 || isPass ? move.front() : move.front() + ',' + move.back();
}

std::optional<int> fromZero(const std::string& word, const Notation& notation) {
  const std::optional<int> number = cli::wholeNumber(word);
  if (!number) return std::nullopt;
  return std::max(*number, kFarOff) - notation.firstCell;
}

Result<std::optional<int>> cellOf(const Move& move, const Rules& rules, const Notation& notation) {
  if (move.size() == 1) return fromZero(move.front(), notation);
  const std::optional<int> row = fromZero(move.front(), notation);
  const std::optional<int> column = fromZero(move.back(), notation);
  if (!row || !column) return std::optional<int>();
  if (rules.layers > 1) return Error{"a row and a column name no cell of the cube"};
  const bool isOn = *row >= 0 && *row < rules.rows && *column >= 0 && *column < rules.columns;
  return std::optional(isOn ? *row * rules.columns + *column : kFarOff);
}

}  // namespace

Row RowMaker::rowOf(const PlainRecord& record, Span lines) const {
  Row row{lines, emptyBoard(record.cells).with(record.marks)};
  if (!record.move.empty()) {
    row.move = record.move;
    row.cell = fromZero(row.move, notation_);
  }
  if (row.position.flaw() != Flaw::None) row.error = cli::whyUnreachable(row.position);
  return row;
}

Row RowMaker::rowOf(const Question& question, Span lines) const {
  Row row{lines, emptyBoard(question.board.size()).with(question.board)};
  if (question.side) {
    const Result<Position> position = withSideToMove(row.position, *question.side, notation_);
    if (!position) return rowOf(position.error(), lines);
    row.position = *position;
  }
  if (!question.move.empty()) {
    const Result<std::optional<int>> cell = cellOf(question.move, row.position.rules(), notation_);
    if (!cell && notation_.wantsMoves) return rowOf(cell.error(), lines);
    if (cell) row.cell = *cell;
    row.move = textOf(question.move);
  }
  if (row.position.flaw() != Flaw::None) row.error = cli::whyUnreachable(row.position);
  return row;
}

}  // namespace ttt::reader
