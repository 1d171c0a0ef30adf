#include "records/brackets.hpp"

#include <algorithm>

#include "records/json_object.hpp"

namespace ttt::reader {
namespace {

using cli::holds;

// A string ends on its own line.
Scan skipString(Cursor& at) {
  const int quote = at.peek();
  for (at.step(); at.peek() != quote; at.step()) {
    if (at.peek() == '\\') at.step();
    if (at.isTooFar()) return Scan::TooLong;
    if (at.peek() == '\n' || at.peek() == EOF) return Scan::Broken;
  }
  at.step();
  return Scan::Whole;
}

Scan skipBareWord(Cursor& at) {
  while (at.peek() != EOF && !at.isAt(",])}\n") && !at.isTooFar()) at.step();
  return at.isTooFar() ? Scan::TooLong : Scan::Whole;
}

// The brackets with which a list starts, if an item follows them on their line.
std::string_view openingOf(std::string_view text) {
  const std::size_t item = text.find_first_not_of("[(");
  const bool hasItem = item != std::string_view::npos && !cli::trimmed(text.substr(item)).empty();
  return hasItem ? text.substr(0, item) : "";
}

class BracketScanner {
 public:
  BracketScanner(Cursor& at, std::string open)
      : at_(at), open_(std::move(open)), opening_(openingOf(at.restOfLine())) {}

  Scan run() {
    do {
      const std::size_t line = at_.place().line;
      const int next = at_.peek();
      const bool wasInLine = next == ' ' || next == '\t' || next == '\n';
      if (wasInLine) at_.skipSpacesAndLines();
      if (at_.isTooFar()) return Scan::TooLong;
      if (at_.peek() == EOF || !mayComeNext(wasInLine && at_.place().line > line)) {
        return Scan::Broken;
      }
      if (const Scan scan = take(wasInLine); scan != Scan::Whole) return scan;
    } while (!open_.empty());
    return Scan::Whole;
  }

 private:
  bool mayComeNext(bool startsLine) {
    if (open_.ends_with('{')) {
      if (previous_ == '{' || previous_ == ',') return at_.isAt("\"}");
      return !startsLine || previous_ == ':' || at_.isAt(",:}");
    }
    if (previous_ == '}' && at_.peek() == '{') return false;
    const bool startsSibling = startsLine && at_.place().offset == column_ && !opening_.empty() &&
                               openingOf(at_.restOfLine()) == opening_;
    return !startsSibling;
  }

  Scan take(bool isAfterSpace) {
    const auto character = static_cast<char>(at_.peek());
    // Within a word, a quote is only a character.
    const bool startsString =
        holds("\"'", character) && (isAfterSpace || holds("[({,:", previous_));
    previous_ = character;
    if (startsString) return skipString(at_);
    if (holds("[({", character)) open_ += character;
    if (open_.size() > kDeepest) return Scan::TooDeep;
    if (holds("])}", character)) {
      if (open_.ends_with('{') != (character == '}')) return Scan::Broken;
      open_.pop_back();
    }
    at_.step();
    return Scan::Whole;
  }

  Cursor& at_;
  std::string open_;
  // A line that starts as the value did, and in the same column, is the next record.
  std::string opening_;
  std::size_t column_ = at_.place().offset;
  char previous_ = '\0';
};

bool hasLoneQuote(std::string_view line) { return std::ranges::count(line, '"') % 2 != 0; }

// A quote opens only at the start of a field.
bool leavesQuoteOpen(std::string_view row, char delimiter) {
  const Fields fields = delimiter == '\0' ? splitFields(row) : splitColumns(row, delimiter);
  return std::ranges::any_of(fields, [](const Field& field) {
    return !field.isQuoted && cli::trimmed(field.text).starts_with('"');
  });
}

// Gives `count`, unless two of those lines are each a row of the table: the quotes are then slips.
Expected<std::size_t> withoutSwallowedRows(std::size_t count, Input& input) {
  const Format& format = input.format;
  const std::size_t cells = cellsOfBoard(input.lines.text(count), format);
  std::size_t width = format.header.isCertain ? format.header.names.size() : 0;
  int boards = 0;
  int rows = 0;
  for (std::size_t at = 0; at < count && cells > 0; ++at) {
    std::string line = input.lines.peek(at)->text;
    std::erase(line, '"');
    if (cellsOfBoard(line, format) != cells) continue;
    const std::size_t fields = format.notation.wordsOf(splitFields(line)).size();
    if (width == 0) width = fields;
    ++boards;
    if (fields >= width) ++rows;
  }
  if (rows > 1) return Error{"a quote is not closed on its line, and takes in the rows below"};
  const std::size_t first = input.lines.peek()->number;
  if (boards > 1) input.report.remark({first, first + count - 1}, "a board in quotes is not read");
  return count;
}

// Passes the lines that are indented further, and a closing line, until it has passed `most` bytes.
// Gives the count of those.
std::size_t passLinesBelow(LineWindow& lines, std::size_t indent, std::size_t most) {
  std::size_t size = 0;
  for (bool closes = false; !closes && size < most;) {
    const Line* line = lines.peek();
    // NumPy leaves a blank line between layers.
    const bool isGap = line != nullptr && cli::trimmed(line->text).empty() && !line->isCut;
    if (isGap) line = lines.peek(1);
    if (line == nullptr || cli::trimmed(line->text).empty()) break;
    const std::size_t own = indentOf(line->text);
    closes = own == indent && holds("])}", line->text[own]);
    if (own <= indent && !closes) break;
    size += line->text.size();
    lines.pass(isGap ? 2 : 1);
  }
  return size;
}

}  // namespace

Scan skipValue(Cursor& at) {
  if (at.isAt("[({")) return BracketScanner(at, "").run();
  return at.isAt("\"'") ? skipString(at) : skipBareWord(at);
}

Scan skipRestOfObject(Cursor& at) { return BracketScanner(at, "{").run(); }

Error errorOf(Scan scan) {
  if (scan == Scan::TooDeep) return {std::string(kTooDeep)};
  if (scan == Scan::TooLong) return {"a record is longer than 64 KiB, or lacks a closing bracket"};
  return {"a bracket or a quote is never closed"};
}

Expected<std::size_t> linesOfRow(Input& input) {
  LineWindow& lines = input.lines;
  const char delimiter = input.format.header.delimiter;
  if (lines.peek()->isCut) return Error{std::string(cli::kLineTooLong)};
  const std::string& first = lines.peek()->text;
  if (!hasLoneQuote(first) || !leavesQuoteOpen(first, delimiter)) return std::size_t{1};
  std::size_t size = first.size();
  for (std::size_t count = 2; lines.peek(count - 1) != nullptr; ++count) {
    const std::string& line = lines.peek(count - 1)->text;
    size += line.size() + 1;
    if (size > cli::kLongestLine) return Error{"a quote is not closed within 64 KiB"};
    if (!hasLoneQuote(line)) continue;
    if (leavesQuoteOpen(lines.text(count), delimiter)) break;
    return withoutSwallowedRows(count, input);
  }
  return Error{"a quote is never closed"};
}

bool isRowWithBracket(std::string_view line, const Format& format) {
  return (format.header.isCertain || format.placesColumns()) && leavesListOpen(line) &&
         !opensList(line.substr(1)) && cellsOfBoard(line, format) > 0;
}

void refuseRecord(Input& input, const Error& error, std::size_t leastIndent) {
  LineWindow& lines = input.lines;
  const std::size_t indent = std::max({leastIndent, lines.offset(), indentOf(lines.peek()->text)});
  // An endless record is refused when it reaches the limit, and not when it ends.
  const std::size_t room = lines.peek()->isCut ? 0 : cli::kLongestLine;
  lines.pass();
  const bool isEndless = passLinesBelow(lines, indent, room) >= room;
  input.report.record(error);
  if (isEndless && passLinesBelow(lines, indent, SIZE_MAX) > 0) {
    input.report.skipped("skipped the rest of the record above");
  }
}

}  // namespace ttt::reader
