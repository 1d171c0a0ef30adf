#include "records/documents.hpp"

#include <algorithm>
#include <utility>

#include "records/brackets.hpp"
#include "records/json_object.hpp"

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

// The records between two brackets. A broken one costs its own lines.
class Document {
 public:
  /// A table is `{..., "positions": [record, ...], ...}`, and its `head` is the text before the
  /// list.
  /// `[record, ...]` and `{"board": move, ...}` have none.
  Document(Input& input, std::string head) : input_(input), head_(std::move(head)) {}

  void read(Cursor bracket) {
    const std::string firstLine = std::to_string(lines_.peek()->number);
    closer_ = closerOf(bracket.peek());
    bracket.step();
    lines_.passTo(bracket.place());
    input_.report.layout();
    while (true) {
      if (passPunctuation()) continue;
      Cursor at(lines_);
      if (at.peek() != closer_ && hasEndedUnclosed(at)) break;
      if (at.peek() != closer_) {
        readRecord();
      } else if (close(at)) {
        return;
      }
    }
    // A broken record may have taken the bracket with it.
    if (expecting_ == Expecting::Either) return;
    input_.report.record(Error{"the bracket in line " + firstLine + " is never closed"});
  }

 private:
  enum class Expecting : std::uint8_t { Record, Comma, Either };

  // Gives false if the bracket is a stray one.
  bool close(Cursor bracket) {
    bracket.step();
    Cursor end = bracket;
    const Scan scan = head_.empty() ? Scan::Whole : skipRestOfObject(end);
    if (scan != Scan::Whole || !isAtEndOfLine(end)) {
      giveUp(scan == Scan::Whole ? Error{"text follows the closing bracket"} : errorOf(scan));
      return false;
    }
    const std::string tail = bracket.textTo(end);
    lines_.passTo(end.place());
    lines_.pass();
    if (!head_.empty()) {
      closeTable(parseObject(head_ + "null" + tail, input_.format.rules));
    } else if (hasRecords_ || !input_.report.hasReadings()) {
      input_.report.layout();
    } else {
      input_.report.skipped("skipped an empty list");
    }
    return true;
  }

  void closeTable(Expected<JsonObject> table) {
    // It may be a record after all, with a key that happens to have that name.
    if (!table || !hasRecords_ || hasBoardKey(table->keys, input_.format)) {
      return input_.report.record(recordOfObject(std::move(table), input_.format));
    }
    const auto unread = findUnreadBoards(*table, input_.format);
    unread ? input_.report.record(*unread) : input_.report.layout();
  }

  bool passPunctuation() {
    Cursor at(lines_);
    if (at.peek() == ',' && expecting_ != Expecting::Record) {
      expecting_ = Expecting::Record;
    } else if (!at.isAt(" \t\n")) {
      return false;
    }
    at.step();
    at.skipSpacesAndLines();
    lines_.passTo(at.place());
    input_.report.layout();
    return true;
  }

  // With no comma on either side, a line that is not indented belongs to no list.
  bool hasEndedUnclosed(Cursor at) const {
    if (at.peek() == EOF) return true;
    if (expecting_ == Expecting::Record || at.place().offset > 0) return false;
    const std::string_view line = cli::trimmed(at.restOfLine());
    if (line.ends_with(',') || line.size() > cli::kLongestLine / 2) return false;
    if (skipValue(at) != Scan::Whole) return true;
    at.skipSpaces();
    return at.peek() != closer_;
  }

  bool startsLine() const { return lines_.offset() == indentOf(lines_.peek()->text); }

  // With a stray bracket, a record runs on to take the closing bracket of the document.
  bool endsInMargin(const Cursor& start, const Cursor& end) const {
    if (end.place().line == 0 || !startsLine()) return false;
    const Line* last = lines_.peek(end.place().line);
    const bool isFirstInLine = last != nullptr && indentOf(last->text) + 1 == end.place().offset;
    return isFirstInLine && end.place().offset <= indent_.value_or(start.place().offset);
  }

  void readRecord() {
    const Format& format = input_.format;
    Cursor start(lines_);
    Cursor end = start;
    const Scan scan = skipValue(end);
    if (scan == Scan::Broken && end.place().line == 0 && start.peek() == '{') {
      const auto object = parseObject(start.restOfLine(), format.rules);
      if (!object) return giveUp(object.error());  // It says more than the scan can.
    }
    if (scan != Scan::Whole) return giveUp(errorOf(scan));
    if (endsInMargin(start, end)) return giveUp(errorOf(Scan::Broken));
    const std::string value = start.textTo(end);
    if (value.empty()) return giveUp({"a comma or a bracket stands where a record should"});

    const bool isKey = closer_ == '}';
    if (isKey) end.skipSpaces();
    if ((end.peek() == ':') != isKey)
      return giveUp({"a key lacks its colon, or its object a bracket"});
    if (startsLine()) indent_ = lines_.offset();
    if (isKey) return readMember(unquoted(value), end);
    if (value.starts_with('{'))
      return finish(recordOfObject(parseObject(value, format.rules), format), end);
    expecting_ = Expecting::Record;  // NumPy writes no commas, and no objects.
    finish(recordOf(unquoted(value), format), end);
  }

  void readMember(std::string board, Cursor at) {
    at.step();
    at.skipSpacesAndLines();
    const Cursor start = at;
    if (const Scan scan = skipValue(at); scan != Scan::Whole) return giveUp(errorOf(scan));
    auto object = parseObject("{\"move\":" + start.textTo(at) + '}', input_.format.rules);
    if (object) {
      object->keys.emplace_back("board");
      object->values.push_back({.text = std::move(board), .isQuoted = true});
    }
    finish(recordOfObject(std::move(object), input_.format), at);
  }

  void finish(Expected<Record> record, const Cursor& end) {
    if (std::exchange(expecting_, Expecting::Comma) == Expecting::Comma) {
      record = Error{"bad JSON: a comma is missing before this record"};
    }
    hasRecords_ = true;
    lines_.passTo(end.place());
    input_.report.record(record);
  }

  void giveUp(const Error& error) {
    expecting_ = Expecting::Either;
    hasRecords_ = true;
    // With no record above to go by, a comma shows that this one had a line to itself.
    const bool hasOwnLine = !indent_ && cli::trimmed(lines_.peek()->text).ends_with(',');
    if (!hasOwnLine) return refuseRecord(input_, error, indent_.value_or(0));
    lines_.pass();
    input_.report.record(error);
  }

  Input& input_;
  LineWindow& lines_ = input_.lines;
  std::string head_;
  char closer_ = ']';
  std::optional<std::size_t> indent_;  // of the last whole record that started a line
  Expecting expecting_ = Expecting::Record;
  bool hasRecords_ = false;
};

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

// Looks through the keys for what makes the object a document: a board as its first or second key,
// or a list under `positions`. It gives the document's opening bracket, unless the object has a
// board of its own before that.
std::optional<Cursor> documentIn(const Cursor& bracket, const Format& format) {
  Cursor at = bracket;
  at.step();
  for (int member = 0;; ++member) {
    Cursor start = at;
    const std::optional<std::string> key = takeKey(at);
    if (key && isBoardKey(*key, format)) return std::nullopt;
    if (key && member < 2 && !format.placesColumns() && cellsOfBoard(*key, format) > 0)
      return bracket;
    if (key && cli::lowerCase(*key) == "positions" && at.peek() == '[') return at;
    const bool isWhole = key && skipValue(at) == Scan::Whole;
    if (isWhole) at.skipSpacesAndLines();
    if (isWhole && at.peek() == ',') {
      at.step();
      continue;
    }
    // The first member may be the one with a slip, if it has a line to itself.
    if (member > 0 || start.peek() != '\n') return std::nullopt;
    at = start;
    at.skipSpacesAndLines();
    at.skipLine();
  }
}

// A table whose head is wrong is given up whole.
void readTable(Input& input, Cursor positions) {
  const std::string text = Cursor(input.lines).textTo(positions);
  const Expected<JsonObject> head = parseObject(text + "null}", input.format.rules);
  input.report.isHeld = !head;
  Document(input, text).read(positions);
  input.report.isHeld = false;
  if (!head) input.report.record(head.error());
}

void readOneObject(Input& input, const Cursor& start) {
  Cursor end = start;
  Scan scan = skipValue(end);
  // Of a broken object on one line, the parser says more than the scan can.
  if (scan == Scan::Whole || (scan == Scan::Broken && end.place().line == 0)) {
    end.skipLine();
    if (const std::string text = start.textTo(end); text.ends_with('\n')) {
      input.lines.passTo(end.place());
      return input.report.record(
          recordOfObject(parseObject(text, input.format.rules), input.format));
    }
    scan = Scan::TooLong;
  }
  refuseRecord(input, {(scan == Scan::Broken ? "bad JSON: " : "") + errorOf(scan).message});
}

}  // namespace

void readObject(Input& input) {
  // An object that has a board and a line to itself is a record, whatever its other keys are.
  const std::string_view line = cli::trimmed(input.lines.peek()->text);
  if (line.ends_with('}') && !input.lines.peek()->isCut) {
    Expected<JsonObject> object = parseObject(line, input.format.rules);
    if (object && hasBoardKey(object->keys, input.format)) {
      input.lines.pass();
      return input.report.record(recordOfObject(std::move(object), input.format));
    }
  }
  Cursor bracket(input.lines);
  bracket.skipSpaces();
  std::optional<Cursor> document = documentIn(bracket, input.format);
  if (!document) return readOneObject(input, bracket);
  document->peek() == '{' ? readDocument(input, bracket) : readTable(input, *document);
}

void readDocument(Input& input, const Cursor& bracket) { Document(input, "").read(bracket); }

}  // namespace ttt::reader
