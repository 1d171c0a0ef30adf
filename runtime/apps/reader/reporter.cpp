#include "reporter.hpp"

#include <algorithm>
#include <utility>

#include "records/prose.hpp"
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
Expected<Position> withSideToMove(const Position& position, const std::string& word,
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

std::optional<Mark> sideToMoveIn(std::string_view title) {
  const std::string words = ' ' + cli::lowerCase(title);
  for (const auto& [name, side] : {std::pair{" x", Mark::X}, std::pair{" o", Mark::O}}) {
    for (const char* verb : {" to move", " to play", " is to move", "'s turn", "'s move"}) {
      if (cli::holds(words, std::string(name) + verb)) return side;
    }
  }
  return std::nullopt;
}

// A pair such as `-1,-1` or `none,none` passes as one of them does.
std::string textOf(const Move& move) {
  const bool isPass =
      move.front() == move.back() && cli::wholeNumber(move.front()).value_or(-1) < 0;
  return move.size() == 1 || isPass ? move.front() : move.front() + ',' + move.back();
}

std::optional<int> fromZero(const std::string& word, int firstCell) {
  const std::optional<int> number = cli::wholeNumber(word);
  if (!number) return std::nullopt;
  return std::max(*number, kFarOff) - firstCell;
}

Expected<std::optional<int>> cellOf(const Move& move, const Rules& rules, int firstCell) {
  if (move.size() == 1) return fromZero(move.front(), firstCell);
  const std::optional<int> row = fromZero(move.front(), firstCell);
  const std::optional<int> column = fromZero(move.back(), firstCell);
  if (!row || !column) return std::optional<int>();
  if (rules.hasLayers()) return Error{"a row and a column name no cell of a game with layers"};
  const bool isOn = *row >= 0 && *row < rules.rows && *column >= 0 && *column < rules.columns;
  return std::optional(isOn ? *row * rules.columns + *column : kFarOff);
}

}  // namespace

void Reporter::record(const Expected<Record>& record) {
  if (isHeld) return;
  const Span lines = lines_.takeSpan();
  Expected<Reading> reading = record ? readingOf(*record, lines) : record.error();
  if (!reading) reading = Reading{lines, named_, {}, reading.error().message};
  send(*reading);
}

bool Reporter::takeSide() {
  if (lines_.peek()->number == belowSideless_) return false;
  side_ = cli::trimmed(lines_.peek()->text);
  lines_.pass();
  return true;
}

void Reporter::takeTitle(std::string_view title) {
  if (!sideInTitle_) sideInTitle_ = sideToMoveIn(title);
}

void Reporter::plainLine(const PlainLine& plain, std::size_t line) {
  Reading reading{{line, line}, emptyBoard(plain.cells).with(plain.marks)};
  if (!plain.move.empty()) {
    reading.move = plain.move;
    reading.cell = fromZero(reading.move, format_.firstCell);
  }
  send(reading);
}

void Reporter::note(Note::Kind kind, std::string_view text) {
  if (!isHeld) listener_.onNote({kind, lines_.takeSpan(), text});
}

void Reporter::noteRecordInComment(const Line& line) {
  const std::string_view text = line.text;
  const Notation& notation = format_.notation;
  const std::size_t start = text.find('#');
  if (start == std::string_view::npos || !isComment(text.substr(start), notation)) return;
  if (!holdsBoardAndMove(text.substr(start), notation)) return;
  // In `Ann #2,X--------,4` the # starts no comment, and the board is the row's own.
  const std::string_view before = text.substr(0, start);
  if (isProse(before, notation) && !boardIn(before, notation)) return;
  // Nor does it in the last line of a quoted field, such as `# c",X--------,4`.
  if (std::ranges::count(text, '"') == 1 && cli::holds(text, "\",")) return;
  listener_.onNote({Note::Kind::Remark,
                    {line.number, line.number},
                    "a board and a move stand in a comment, and are not graded"});
}

void Reporter::remark(Span lines, const std::string& text) {
  if (remarksMade_.insert(text).second) listener_.onNote({Note::Kind::Remark, lines, text});
}

Expected<Reading> Reporter::readingOf(const Record& record, Span lines) {
  const Expected<std::string> board = format_.notation.plainBoardOf(record.spelling.alone());
  if (!board) return board.error();
  if (record.doubt) return *record.doubt;
  if (!record.remark.empty()) remark(lines, record.remark);
  hasBoards_ = true;

  Reading reading{lines, emptyBoard(board->size()).with(*board)};
  if (const std::optional<std::string>& side = record.side ? record.side : side_) {
    const auto position = withSideToMove(reading.position, *side, format_.notation);
    if (!position) return position.error();
    reading.position = *position;
  }
  if (!record.move.empty()) {
    const auto cell = cellOf(record.move, reading.position.rules(), format_.firstCell);
    if (!cell && format_.wantsMoves) return cell.error();
    if (cell) reading.cell = *cell;
    reading.move = textOf(record.move);
  }
  return reading;
}

void Reporter::send(Reading& reading) {
  const Position& position = reading.position;
  if (position.flaw() != Flaw::None) reading.error = cli::whyUnreachable(position);
  if (sideInTitle_ && reading.error.empty() && sideInTitle_ != position.sideToMove() &&
      !position.isOver()) {
    reading.error =
        "the title says that the other side is to move; give --first, or start the title with #";
  }
  hasReadings_ = true;
  belowSideless_ = std::exchange(side_, std::nullopt) ? 0 : reading.lines.last + 1;
  listener_.onReading(reading);
}

}  // namespace ttt::reader
