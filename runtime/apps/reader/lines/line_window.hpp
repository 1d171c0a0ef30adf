#pragma once

#include <deque>
#include <string>

#include "ttt/reader/board_reader.hpp"

namespace ttt::reader {

struct Line {
  std::size_t number = 0;
  std::string text;
  bool isCut = false;  ///< It is too long, and the next Line is another piece of it.
};

/// A place in the window: so many lines ahead, and so many bytes into that one.
struct Place {
  std::size_t line = 0;
  std::size_t offset = 0;
};

/// The input that has no outcome yet. A parser may look ahead freely, and gets on only by passing
/// text. All that it passes is in the next span, so no parser can lose a line.
class LineWindow {
 public:
  explicit LineWindow(std::streambuf& input) : reader_(input) {}

  /// Null past the end of the input. It waits only for a line that it has not seen yet.
  const Line* peek(std::size_t ahead = 0);

  /// How much of the first line has been passed.
  std::size_t offset() const { return offset_; }

  /// Passes whole lines, which must have been seen.
  void pass(std::size_t count = 1);
  void passTo(Place place);

  /// Passes lines for as long as `take(text, number)` holds, which gives each its outcome. They
  /// are in no span.
  template <class Take>
  void passWhile(Take take);

  /// The lines that were passed since the last call, or the last of those before if none was.
  Span takeSpan();

 private:
  void keep(LineReader::Result result);
  void noteFirstLine();
  void dropFirstLine();

  LineReader reader_;
  std::deque<Line> lines_;
  std::size_t offset_ = 0;
  bool skipsRestOfLine_ = false;
  Span passed_;
};

template <class Take>
void LineWindow::passWhile(Take take) {
  for (; !lines_.empty(); lines_.pop_front()) {
    const Line& line = lines_.front();
    if (line.isCut || !take(std::string_view(line.text), line.number)) return;
  }
  // Those that were not looked ahead at need not be copied.
  while (!skipsRestOfLine_) {
    const LineReader::Result result = reader_.nextPiece();
    if (result == LineReader::Result::End) return;
    if (result == LineReader::Result::TooLong || !take(reader_.text(), reader_.number())) {
      return keep(result);
    }
  }
}

}  // namespace ttt::reader
