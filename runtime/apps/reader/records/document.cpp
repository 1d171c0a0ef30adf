#include "records/document.hpp"

#include <algorithm>
#include <utility>

#include "records/brackets.hpp"
#include "records/move.hpp"

namespace ttt::reader {
namespace {

char closerOf(int opener) {
  if (opener == '{') return '}';
  return opener == '(' ? ')' : ']';
}

bool isAtEndOfLine(Cursor at) {
  at.skipSpaces();
  return at.peek() == '\n' || at.peek() == EOF;
}

// `{"board": "X--XXOOO-", "move": 8}` needs no spelling.
std::optional<Question> plainQuestionOf(const JsonObject& object, const Notation& notation) {
  const auto& [keys, values] = object;
  const bool fits = keys.size() == 2 && keys[0] == "board" && keys[1] == "move";
  if (!fits || notation.placesColumns() || !notation.isPlain(values[0].text)) return std::nullopt;
  return Question{values[0].text, moveInColumn(values, 1)};
}

bool startsLine(LineWindow& lines) { return lines.offset() == indentOf(lines.peek()->text); }

void passThroughLineOf(Cursor at, LineWindow& lines) {
  const bool isAtLine = at.peek() != EOF;
  lines.passTo(at.place());
  if (isAtLine) lines.pass();
}

}  // namespace

bool hasBoardKey(Names keys, const Notation& notation) {
  const std::string& option = notation.boardColumn;
  return option.empty() ? std::ranges::count(keys, "board") > 0
                        : !placesNamed(option, keys, '-').empty();
}

Outcome outcomeOf(Result<JsonObject> object, const Notation& notation) {
  if (!object) return {object.error()};
  if (auto plain = plainQuestionOf(*object, notation)) return {std::move(*plain)};
  return outcomeOf(entryOf({std::move(object->values), object->keys, true}, notation), notation);
}

std::string unquoted(const std::string& value) {
  if (!value.starts_with('"') && !value.starts_with('\'')) return value;
  return splitSpelling(value).fields[0].text;
}

Column itemOf(const std::string& value) {
  Column item{unquoted(value)};
  if (opensList(item.text)) item.split = splitSpelling(item.text);
  return item;
}

Document::Document(Kind kind, Cursor bracket, LineWindow& lines)
    : kind_(kind),
      closer_(closerOf(bracket.peek())),
      head_(Cursor(lines).textTo(bracket)),
      firstLine_(lines.peek()->number) {
  bracket.step();
  lines.passTo(bracket.place());
}

std::string Document::tableWith(std::string_view rest) const {
  return head_ + "null" + std::string(rest);
}

Outcome Document::next(LineWindow& lines, const Context& context) {
  if (passPunctuation(lines)) return {Layout{}};
  Cursor at(lines);
  if (at.peek() == closer_) return close(lines, context);
  if (!hasEndedUnclosed(at)) return readRecord(lines, context);
  isOpen_ = false;
  if (expecting_ == Expecting::Either) return {Layout{}};  // The broken record took its bracket.
  return {Error{"the bracket in line " + std::to_string(firstLine_) + " is never closed"}};
}

bool Document::passPunctuation(LineWindow& lines) {
  Cursor at(lines);
  if (at.peek() == ',' && expecting_ != Expecting::Record) {
    expecting_ = Expecting::Record;
  } else if (!at.isAt(" \t\n")) {
    return false;
  }
  at.step();
  at.skipSpacesAndLines();
  lines.passTo(at.place());
  return true;
}

// With no comma on either side, a line that is not indented belongs to no list.
bool Document::hasEndedUnclosed(Cursor at) const {
  if (at.peek() == EOF) return true;
  if (expecting_ == Expecting::Record || at.place().offset > 0) return false;
  const std::string_view line = cli::trimmed(at.restOfLine());
  if (line.ends_with(',') || line.size() > kLongestLine / 2) return false;
  if (skipValue(at) != Scan::Whole) return true;
  at.skipSpaces();
  return at.peek() != closer_;
}

// With a stray bracket, a record runs on to take the closing bracket of the document.
bool Document::endsInMargin(const Cursor& start, const Cursor& end, LineWindow& lines) const {
  if (end.place().line == 0 || !startsLine(lines)) return false;
  const Line* last = lines.peek(end.place().line);
  const bool isFirstInLine = last != nullptr && indentOf(last->text) + 1 == end.place().offset;
  return isFirstInLine && end.place().offset <= indent_.value_or(start.place().offset);
}

Outcome Document::close(LineWindow& lines, const Context& context) {
  Cursor at(lines);
  at.step();
  if (kind_ == Kind::Table) return closeTable(at, lines, context);
  if (!isAtEndOfLine(at)) return giveUp({"text follows the closing bracket"}, lines);
  lines.pass();
  isOpen_ = false;
  return {Layout{}};
}

Outcome Document::closeTable(Cursor afterList, LineWindow& lines, const Context& context) {
  Cursor end = afterList;
  if (const Scan scan = skipRestOfObject(end); scan != Scan::Whole) {
    return giveUp(errorOf(scan), lines);
  }
  Result<JsonObject> table = parseObject(tableWith(afterList.textTo(end)), context.notation.rules);
  if (!isAtEndOfLine(end)) table = Error{"text follows the closing bracket"};
  passThroughLineOf(end, lines);
  isOpen_ = false;
  if (table && std::ranges::count(table->keys, "positions") > 1) {
    return {Error{"two keys are named 'positions'"}};
  }
  // Otherwise it is a record after all, with a key that happens to have that name.
  if (table && hasRecords_ && !hasBoardKey(table->keys, context.notation)) return {Layout{}};
  return outcomeOf(std::move(table), context.notation);
}

Outcome Document::readRecord(LineWindow& lines, const Context& context) {
  const Cursor start(lines);
  Cursor end = start;
  const Scan scan = skipValue(end);
  if (scan == Scan::Broken && end.place().line == 0 && Cursor(start).peek() == '{') {
    const auto object = parseObject(Cursor(start).restOfLine(), context.notation.rules);
    if (!object) return giveUp(object.error(), lines);  // It says more than the scan can.
  }
  if (scan != Scan::Whole) return giveUp(errorOf(scan), lines);
  if (endsInMargin(start, end, lines)) return giveUp(errorOf(Scan::Broken), lines);
  const std::string value = start.textTo(end);
  if (value.empty()) return giveUp({"a comma or a bracket stands where a record should"}, lines);

  Cursor colon = end;
  if (kind_ == Kind::Dictionary) colon.skipSpaces();
  if ((colon.peek() == ':') != (kind_ == Kind::Dictionary)) {
    return giveUp({"a key lacks its colon, or its object a bracket"}, lines);
  }
  if (startsLine(lines)) indent_ = lines.offset();
  if (kind_ == Kind::Dictionary) return readMember(unquoted(value), colon, lines, context);

  lines.passTo(end.place());
  hasRecords_ = true;
  const bool lacksComma = std::exchange(expecting_, Expecting::Comma) == Expecting::Comma;
  // NumPy writes no commas, and no objects.
  if (!value.starts_with('{')) return outcomeOf(context.entryOf(itemOf(value)), context.notation);
  if (lacksComma) return {Error{"bad JSON: a comma is missing before this record"}};
  return outcomeOf(parseObject(value, context.notation.rules), context.notation);
}

Outcome Document::readMember(std::string key, Cursor at, LineWindow& lines,
                             const Context& context) {
  at.step();
  at.skipSpacesAndLines();
  const Cursor start = at;
  if (const Scan scan = skipValue(at); scan != Scan::Whole) return giveUp(errorOf(scan), lines);
  Result<JsonObject> record =
      parseObject("{\"move\":" + start.textTo(at) + '}', context.notation.rules);
  lines.passTo(at.place());
  if (std::exchange(expecting_, Expecting::Comma) == Expecting::Comma) {
    return {Error{"bad JSON: a comma is missing before this record"}};
  }
  if (record) {
    record->keys.emplace_back("board");
    record->values.push_back({std::move(key), true});
  }
  return outcomeOf(std::move(record), context.notation);
}

Outcome Document::giveUp(Error error, LineWindow& lines) {
  // With no record above to go by, a comma shows that this one had a line to itself.
  const Line& line = *lines.peek();
  if (!indent_ && cli::trimmed(line.text).ends_with(',')) {
    lines.pass();
  } else {
    passBrokenRecord(lines, indent_.value_or(0));
  }
  expecting_ = Expecting::Either;
  hasRecords_ = true;
  return {std::move(error)};
}

}  // namespace ttt::reader
