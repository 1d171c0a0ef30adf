#include "records/brackets.hpp"

#include <algorithm>

#include "ttt/cli/text.hpp"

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
      const bool wasInLine = at_.isAt(" \t\n");
      at_.skipSpacesAndLines();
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

void passBrokenRecord(LineWindow& lines, std::size_t leastIndent) {
  const std::size_t indent = std::max({leastIndent, lines.offset(), indentOf(lines.peek()->text)});
  lines.pass();
  while (const Line* line = lines.peek()) {
    // NumPy leaves a blank line between layers.
    const std::size_t blanks = cli::trimmed(line->text).empty() && !line->isCut ? 1 : 0;
    line = lines.peek(blanks);
    if (line == nullptr || cli::trimmed(line->text).empty()) return;
    const std::size_t own = indentOf(line->text);
    const bool closes = own == indent && holds("])}", line->text[own]);
    if (own <= indent && !closes) return;
    lines.pass(blanks + 1);
    if (closes) return;
  }
}

}  // namespace ttt::reader
