#pragma once

#include <set>

#include "lines.hpp"
#include "records/plain.hpp"
#include "records/record.hpp"

// The last stage. It turns a Record into a Reading: a position that a game can reach, and a cell.
namespace ttt::reader {

/// Tells the listener what the input came to. Each report is about the lines that were passed since
/// the report before it.
class Reporter {
 public:
  Reporter(LineWindow& lines, const Format& format, const Listener& listener)
      : lines_(lines), format_(format), listener_(listener) {
    if (format.wantsMoves) lines.onPass = [this](const Line& line) { noteRecordInComment(line); };
  }

  /// Its board and move, or its error.
  void record(const Expected<Record>& record);
  void layout() { note(Note::Kind::Layout, ""); }
  void skipped(std::string_view text) { note(Note::Kind::Skipped, text); }

  /// Makes each remark once in a file.
  void remark(Span lines, const std::string& text);

  /// For the short cut, which passes its lines outside any report.
  void plainLine(const PlainLine& plain, std::size_t line);

  /// Has the next record take the side to move from the first line, and gives whether it can. Just
  /// below a record that had no such line, it may belong to that one.
  bool takeSide();

  /// A title such as "O to move" may be about one board or all. A board that it does not fit is an
  /// error.
  void takeTitle(std::string_view title);

  bool hasBoards() const { return hasBoards_; }
  bool hasReadings() const { return hasReadings_; }

  /// While this is set, nothing is reported, and the lines go to the next report.
  bool isHeld = false;

 private:
  void note(Note::Kind kind, std::string_view text);
  void noteRecordInComment(const Line& line);

  Expected<Reading> readingOf(const Record& record, Span lines);
  const Position& emptyBoard(std::size_t cells) const {
    return cells == format_.notation.cells() ? named_ : implied_;
  }
  void send(Reading& reading);

  LineWindow& lines_;
  const Format& format_;
  const Listener& listener_;
  const Position named_{format_.rules};
  const Position implied_{impliedGame().openedBy(format_.rules.first)};
  std::set<std::string> remarksMade_;
  std::optional<std::string> side_;  // for the next record
  std::size_t belowSideless_ = 0;    // the line after the last record, if that took no side
  std::optional<Mark> sideInTitle_;
  bool hasBoards_ = false;
  bool hasReadings_ = false;
};

/// All that a parser works with. It passes some lines, and then reports what they were.
struct Input {
  Input(std::streambuf& bytes, const Options& options, const Listener& listener)
      : lines(bytes), format{options}, report(lines, format, listener) {}

  LineWindow lines;
  Format format;
  Reporter report;
};

}  // namespace ttt::reader
