#include "records/objects.hpp"

#include "records/brackets.hpp"

namespace ttt::reader {
namespace {

// Takes `"key":`, and leaves the cursor at the value.
std::optional<std::string> takeKey(Cursor& at) {
  at.skipSpacesAndLines();
  const Cursor start = at;
  if (at.peek() != '"' || skipValue(at) != Scan::Whole) return std::nullopt;
  std::string key = unquoted(start.textTo(at));
  at.skipSpacesAndLines();
  if (at.peek() != ':') return std::nullopt;
  at.step();
  at.skipSpacesAndLines();
  return key;
}

bool skipValueAndComma(Cursor& at) {
  if (skipValue(at) != Scan::Whole) return false;
  at.skipSpacesAndLines();
  if (at.peek() != ',') return false;
  at.step();
  return true;
}

bool isBoardKey(const std::string& key, const Notation& notation) {
  const std::string name = cli::lowerCase(key);
  return hasBoardKey({&name, 1}, notation);
}

// The first member may be the one with a slip, so the second is looked at too.
bool isDictionary(Cursor at, const Notation& notation) {
  if (notation.placesColumns()) return false;
  const Header none;
  for (int member = 0; member < 2; ++member) {
    const bool hasOwnLine = at.peek() == '\n';
    at.skipSpacesAndLines();
    const Cursor start = at;
    const std::optional<std::string> key = takeKey(at);
    if (key && isBoardKey(*key, notation)) return false;
    if (key && Context{notation, none}.cellsOfBoard(itemOf(*key)) > 0) return true;
    if (key && skipValueAndComma(at)) continue;
    if (!hasOwnLine) return false;
    at = start;
    at.skipLine();
  }
  return false;
}

// The list under `positions`, unless the object has a board of its own before that.
std::optional<Cursor> positionsOf(Cursor at, const Notation& notation) {
  while (const std::optional<std::string> key = takeKey(at)) {
    if (isBoardKey(*key, notation)) break;
    if (cli::lowerCase(*key) == "positions" && at.peek() == '[') return at;
    if (!skipValueAndComma(at)) break;
  }
  return std::nullopt;
}

// A table whose head is wrong is given up whole.
Opening openTable(Cursor positions, LineWindow& lines, const Context& context) {
  Document table(Document::Kind::Table, positions, lines);
  const Result<JsonObject> head = parseObject(table.tableWith("}"), context.notation.rules);
  if (head) return table;
  while (table.isOpen()) table.next(lines, context);
  return Outcome{head.error()};
}

Outcome readRecord(const Cursor& start, LineWindow& lines, const Notation& notation) {
  Cursor end = start;
  const Scan scan = skipValue(end);
  const bool isOneLine = end.place().line == 0 || lines.peek()->isCut;
  if (scan == Scan::Whole || (scan == Scan::Broken && isOneLine)) {
    end.skipLine();
    const std::string text = start.textTo(end);
    // In a line that is too long, the skip stops short.
    const bool isAll = text.ends_with('\n');
    lines.passTo(end.place());
    if (isAll) return outcomeOf(parseObject(text, notation.rules), notation);
    if (lines.peek() != nullptr) lines.pass();
    return {errorOf(Scan::TooLong)};
  }
  Error error = errorOf(scan);
  if (scan == Scan::Broken) error.message.insert(0, "bad JSON: ");
  if (isOneLine) {
    lines.pass();
  } else {
    passBrokenRecord(lines);
  }
  return {error};
}

}  // namespace

Opening readObject(LineWindow& lines, const Context& context) {
  const Notation& notation = context.notation;
  if (const Line& line = *lines.peek(); !line.isCut) {
    Result<JsonObject> whole = parseObject(line.text, notation.rules);
    if (whole && hasBoardKey(whole->keys, notation)) {
      lines.pass();
      return outcomeOf(std::move(whole), notation);
    }
  }
  Cursor bracket(lines);
  bracket.skipSpaces();
  Cursor members = bracket;
  members.step();
  if (isDictionary(members, notation)) return Document(Document::Kind::Dictionary, bracket, lines);
  if (auto positions = positionsOf(members, notation)) return openTable(*positions, lines, context);
  return readRecord(bracket, lines, notation);
}

}  // namespace ttt::reader
