#include "board_source.hpp"

#include <limits>
#include <set>
#include <sstream>
#include <utility>

#include "ttt/cli/rule_options.hpp"
#include "ttt/cli/system.hpp"

namespace ttt::checking {
namespace {

constexpr std::size_t kFew = 5;

std::vector<std::string> readMarks(const std::string& text) {
  std::vector<std::string> marks;
  std::istringstream words(text + ',');
  for (std::string word; std::getline(words, word, ',');) marks.emplace_back(cli::trimmed(word));
  const bool areThree = marks.size() == 3 && std::set(marks.begin(), marks.end()).size() == 3;
  if (areThree && !marks[0].empty() && !marks[1].empty()) return marks;
  throw cli::UsageError(
      "--marks takes three different words for X, O and an empty cell, such as "
      "1,-1,0, not " +
      cli::inQuotes(text));
}

reader::Options readOptions(const cli::CommandLine& line) {
  return {.rules = cli::readRules(line),
          .isGameOpen = cli::leavesGameOpen(line),
          .marks = line.has("marks") ? readMarks(*line.value("marks")) : std::vector<std::string>{},
          .boardColumn = line.value("board-column").value_or(""),
          .moveColumn = line.value("move-column").value_or(""),
          .sideColumn = line.value("side-column").value_or(""),
          .firstCell = line.has("one-based") ? 1 : 0};
}

std::string placeOf(reader::Span lines, std::size_t argument) {
  return (argument > 0 ? "board " + std::to_string(argument) : reader::nameOf(lines)) + ": ";
}

}  // namespace

cli::Options readingOptions(bool wantsMoves) {
  cli::Options options{
      {"marks", "X,O,EMPTY", "the file's words for the three, such as 1,-1,0"},
      {"board-column", "COLUMN",
       "a header's name, a JSON key or a number from 1; or a range of cells, such as 2-10"},
      {"side-column", "COLUMN", "the side to move, which settles who opened"}};
  if (wantsMoves)
    options.push_back(
        {"move-column", "COLUMN", "the move; two, such as row,col, are its row and column"});
  return options + cli::ruleOptions();
}

BoardSource::BoardSource(const cli::CommandLine& line, const console::Terminal& terminal,
                         OnRow onRow)
    : options_(readOptions(line)),
      terminal_(terminal),
      onRow_(std::move(onRow)),
      mostBadRows_(line.has("summary") ? kFew : std::numeric_limits<std::size_t>::max()) {}

void BoardSource::readStream(std::streambuf& input, bool wantsMoves) {
  options_.wantsMoves = wantsMoves;
  read(input, 0);
  if (badRows_ > mostBadRows_) {
    complain("and " + counted(badRows_ - mostBadRows_, "more unreadable row") +
             "; without --summary each is named");
  }
  if (rows_ == 0 && (hasNote_ || wantsMoves)) {
    complain(std::string(wantsMoves ? "found no rows of board,move to grade" : "found no boards") +
             (hasNote_ ? "; see --board-column and --marks" : ""));
  }
}

void BoardSource::readArguments(const std::vector<std::string>& arguments) {
  if (arguments.empty()) return readStream(terminal_.in, false);
  options_.source = reader::Source::Argument;
  for (std::size_t number = 1; number <= arguments.size(); ++number) {
    const std::size_t rowsBefore = rows_;
    std::stringbuf text(arguments[number - 1]);
    read(text, number);
    if (rows_ == rowsBefore) pass({.error = "0 cells, where a board is needed"}, number);
    if (hasComplained_ && os::isFile(arguments[number - 1])) {
      complain(cli::inQuotes(arguments[number - 1]) +
               " is a file; to read its boards, put < before it");
    }
  }
}

void BoardSource::complain(const std::string& message) {
  hasComplained_ = true;
  if (terminal_.errIsTerminal) terminal_.out.flush();  // so that the two streams stay in order
  terminal_.err << "ttt: " + message + '\n';
}

void BoardSource::complainOfRow(const std::string& message) {
  if (++badRows_ <= mostBadRows_) complain(message);
}

void BoardSource::read(std::streambuf& input, std::size_t argument) {
  const auto onRow = [&](const reader::Reading& row) { pass(row, argument); };
  const auto onNote = [&](const reader::Note& note) {
    if (note.kind == reader::Note::Kind::Layout) return;
    hasNote_ = true;
    terminal_.err << "ttt: " + placeOf(note.lines, argument) + std::string(note.text) + '\n';
  };
  reader::readBoards(input, options_, {onRow, onNote});
}

void BoardSource::pass(const reader::Reading& row, std::size_t argument) {
  ++rows_;
  if (!row.error.empty()) complainOfRow(placeOf(row.lines, argument) + row.error);
  onRow_(row);
}

}  // namespace ttt::checking
