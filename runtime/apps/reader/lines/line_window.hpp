#pragma once

#include <deque>
#include <string>

#include "ttt/reader/line_reader.hpp"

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

  /// The lines that were passed since the last call, or the last of those before if none was.
  Span takeSpan();

 private:
  void noteFirstLine();
  void dropFirstLine();

  LineReader reader_;
  std::deque<Line> lines_;
  std::size_t offset_ = 0;
  bool skipsRestOfLine_ = false;
  Span passed_;
};

}  // namespace ttt::reader
