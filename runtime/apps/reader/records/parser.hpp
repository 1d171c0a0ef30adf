#pragma once

#include "records/document.hpp"
#include "records/grids.hpp"
#include "records/plain.hpp"
#include "records/preamble.hpp"

namespace ttt::reader {

/// Says what kind of text comes next, and hands it to the parser for that kind.
class Parser {
 public:
  Parser(LineWindow& lines, const Notation& notation)
      : lines_(lines), notation_(notation), preamble_(notation) {}

  /// Passes any plain records that come next, and gives each to `onRecord(record, line)`.
  template <class OnRecord>
  void readPlainRecords(OnRecord onRecord);

  /// Passes some text, and gives what it came to. Nothing at the end of the input.
  std::optional<Outcome> next();

 private:
  Context context() const { return {notation_, preamble_.header()}; }

  Outcome readFrom(const Line& line);
  std::optional<Outcome> readComment(std::string_view text);
  Outcome readDialogue(std::string_view text, std::size_t count = 1);
  Outcome readList();
  Outcome readText(Column text, std::size_t count);
  Outcome readEntry(Entry entry, const std::string& text, std::size_t count);
  Outcome readMisfit(Error error, const std::string& text, std::size_t count);
  Outcome open(Document document);
  Outcome pass(Outcome outcome, std::size_t count = 1);

  LineWindow& lines_;
  const Notation& notation_;
  Preamble preamble_;
  Grids grids_;
  std::optional<Document> document_;
  std::string above_;               // the last title or record
  std::size_t emptyBoardLine_ = 0;  // the last that was only dashes
  bool hasRecords_ = false;
  bool isTranscript_ = false;  // The referee's dialogue stands between its boards.
  bool isInLesson_ = false;    // So does its picture of a game that was not played.
};

template <class OnRecord>
void Parser::readPlainRecords(OnRecord onRecord) {
  if (document_ || grids_.isBelowGrid() || notation_.placesColumns()) return;
  if (!notation_.marks.empty()) return;
  const Header& header = preamble_.header();
  const bool mayHaveMove = header.isBoardAndMove || header.names.empty();
  lines_.passWhile([&](std::string_view text, std::size_t line) {
    const std::optional<PlainRecord> record = plainRecordOf(text, notation_);
    if (!record || (record->move.empty() ? header.isCertain : !mayHaveMove)) return false;
    if (record->marks == Marks{} && cli::isOnly(text, "-")) emptyBoardLine_ = line;
    hasRecords_ = true;
    preamble_.close();
    onRecord(*record, line);
    return true;
  });
}

}  // namespace ttt::reader
