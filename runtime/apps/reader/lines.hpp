#pragma once

#include <cstdio>
#include <deque>
#include <functional>
#include <string>

#include "ttt/cli/line_reader.hpp"
#include "ttt/reader/board_reader.hpp"

// The first stage. It cuts the bytes into Lines, and lets the parsers look ahead in them.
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

/// The lines that have not been dealt with yet. A parser may look ahead freely, but the only way to
/// move on is to pass text. All that it passes goes into the next report, so it cannot lose a line.
class LineWindow {
 public:
  explicit LineWindow(std::streambuf& input) : reader_(input) {}

  /// Null past the end of the input. It waits only for a line that it has not seen yet.
  const Line* peek(std::size_t ahead = 0);

  // The first line may be a board whose sender waits for the answer. These two never wait long.

  /// For a plain board, which is owed its answer: null unless that line follows at once.
  const Line* peekIfCome(std::size_t ahead);

  /// For a line that only the next can explain. If that does not come, it ends the run.
  const Line* peekToSettle(std::size_t ahead, const std::string& doubt);

  /// How much of the first line has been passed.
  std::size_t offset() const { return offset_; }

  /// Passes whole lines, which must have been seen.
  void pass(std::size_t count = 1);
  void passTo(Place place);

  /// Passes lines for as long as `take(line)` holds. It must report each of them itself.
  template <class Take>
  void passWhile(Take take) {
    while (peek() != nullptr && !lines_.front().isCut && take(lines_.front())) lines_.pop_front();
  }

  /// The first `count` lines as one text.
  std::string text(std::size_t count);

  /// The lines that were passed since the last call. If there are none, the last line passed.
  Span takeSpan();

  /// Is shown each line that is passed, except by `passWhile`.
  std::function<void(const Line&)> onPass = [](const Line&) {};

 private:
  void noteFirstLine();
  void dropFirstLine();

  cli::LineReader reader_;
  std::deque<Line> lines_;
  std::size_t offset_ = 0;
  bool skipsRestOfLine_ = false;
  bool hasPaused_ = false;
  Span passed_;
};

/// Looks through the window byte by byte, for records that do not keep to lines. Every line ends in
/// '\n'. A copy is a bookmark, which lasts until text is passed.
class Cursor {
 public:
  explicit Cursor(LineWindow& lines) : lines_(&lines), place_{0, lines.offset()} {}

  /// EOF at the end of the input.
  int peek() {
    if (line_ == nullptr) line_ = lines_->peek(place_.line);
    if (line_ == nullptr) return EOF;
    const std::string& text = line_->text;
    return place_.offset == text.size() ? '\n' : static_cast<unsigned char>(text[place_.offset]);
  }

  bool isAt(std::string_view characters);

  /// Over the byte that peek() gave.
  void step();
  void skipSpaces() { skipBlanks(false); }
  void skipSpacesAndLines() { skipBlanks(true); }
  void skipLine();

  /// Whether it has gone further than a record may be long. The skips go no further.
  bool isTooFar() const { return steps_ > cli::kLongestLine; }

  Place place() const { return place_; }
  std::string textTo(const Cursor& end) const;

  /// The rest of its line, or of this piece of it.
  std::string_view restOfLine();

 private:
  void skipBlanks(bool passesLines);

  LineWindow* lines_;
  const Line* line_ = nullptr;
  Place place_;
  std::size_t steps_ = 0;
};

}  // namespace ttt::reader
