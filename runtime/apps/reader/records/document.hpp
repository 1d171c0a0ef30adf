#pragma once

#include "lines/cursor.hpp"
#include "records/entry.hpp"
#include "records/json_object.hpp"

namespace ttt::reader {

bool hasBoardKey(Names keys, const Notation& notation);

/// For an object that is a record.
Outcome outcomeOf(Result<JsonObject> object, const Notation& notation);

/// Records between brackets, of any number, read one at a time. A broken one costs its own lines.
class Document {
 public:
  enum class Kind : std::uint8_t {
    List,        ///< `[record, ...]`
    Dictionary,  ///< `{"board": move, ...}`
    Table        ///< `{..., "positions": [record, ...], ...}`
  };

  /// Passes the text up to and with the `bracket` that opens the records.
  Document(Kind kind, Cursor bracket, LineWindow& lines);

  bool isOpen() const { return isOpen_; }
  Outcome next(LineWindow& lines, const Context& context);

  /// A table as it would be with nothing in place of its positions, and `rest` after them.
  std::string tableWith(std::string_view rest) const;

 private:
  enum class Expecting : std::uint8_t { Record, Comma, Either };

  bool passPunctuation(LineWindow& lines);
  bool hasEndedUnclosed(Cursor at) const;
  bool endsInMargin(const Cursor& start, const Cursor& end, LineWindow& lines) const;
  Outcome close(LineWindow& lines, const Context& context);
  Outcome closeTable(Cursor afterList, LineWindow& lines, const Context& context);
  Outcome readRecord(LineWindow& lines, const Context& context);
  Outcome readMember(std::string key, Cursor at, LineWindow& lines, const Context& context);
  Outcome giveUp(Error error, LineWindow& lines);

  Kind kind_;
  char closer_;
  std::string head_;  // the text before the bracket
  std::size_t firstLine_;
  std::optional<std::size_t> indent_;  // of the last whole record that started a line
  Expecting expecting_ = Expecting::Record;
  bool hasRecords_ = false;
  bool isOpen_ = true;
};

/// The text of a string, or a bare word as it is.
std::string unquoted(const std::string& value);

/// A value in a list, as a line would hold it.
Column itemOf(const std::string& value);

}  // namespace ttt::reader
