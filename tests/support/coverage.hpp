#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "ttt/reader/board_reader.hpp"

namespace support {

/// Holds the reader to its invariant: its readings and notes cover every line, in order, and what
/// it passes over in silence is never a board.
class Coverage {
 public:
  Coverage(const std::string& text, const ttt::reader::Options& options) {
    for (std::size_t start = 0; start < text.size();) {
      const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
      lines_.push_back(text.substr(start, end - start));
      start = end + (text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
    const auto onRow = [&](const ttt::reader::Reading& row) {
      cover(row.lines);
      rows.push_back(row);
    };
    const auto onNote = [&](const ttt::reader::Note& note) {
      if (note.kind != ttt::reader::Note::Kind::Remark) cover(note.lines);
      if (note.kind != ttt::reader::Note::Kind::Layout) {
        notes.emplace_back(note.text);
      } else if (options.marks.empty() && options.rules == ttt::Rules{}) {
        checkSilent(note.lines);
      }
    };
    std::stringbuf input(text);
    ttt::reader::readBoards(input, options, {onRow, onNote});
    const bool isRefusedWhole = rows.size() == 1 && rows[0].error.starts_with("the text is UTF-16");
    if (covered_ != lines_.size() && !isRefusedWhole) fault = "the last lines have no outcome";
  }

  std::vector<ttt::reader::Reading> rows;
  std::vector<std::string> notes;
  std::string fault;  ///< Empty if the invariant holds.

 private:
  void cover(ttt::reader::Span span) {
    const bool follows = span.first == covered_ + 1 || (span.first == covered_ && covered_ > 0);
    if (!follows || span.last < span.first) fault = ttt::reader::nameOf(span) + " is out of turn";
    covered_ = span.last;
  }

  // Only the lines within a span are wholly its own, but a bare board shares its line with nothing.
  void checkSilent(ttt::reader::Span span) {
    for (std::size_t number = span.first; number <= std::min(span.last, lines_.size()); ++number) {
      const std::string& line = lines_[number - 1];
      const bool isBoard = line.size() == 9 && line.find_first_not_of("XO-") == std::string::npos;
      const bool isAnswered = !rows.empty() && rows.back().lines.last == number;
      if (isBoard && line != "---------" && !isAnswered) fault = line + " is passed in silence";
    }
  }

  std::vector<std::string> lines_;
  std::size_t covered_ = 0;
};

}  // namespace support
