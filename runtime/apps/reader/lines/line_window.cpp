#include "lines/line_window.hpp"

#include <utility>

namespace ttt::reader {

const Line* LineWindow::peek(std::size_t ahead) {
  while (lines_.size() <= ahead) {
    const bool skips = std::exchange(skipsRestOfLine_, false);
    const LineReader::Result result = skips ? reader_.next() : reader_.nextPiece();
    if (result == LineReader::Result::End) return nullptr;
    keep(result);
  }
  return &lines_[ahead];
}

void LineWindow::pass(std::size_t count) {
  for (; count > 0; --count) {
    bool goesOn = true;
    while (goesOn && !lines_.empty()) {
      goesOn = lines_.front().isCut;
      dropFirstLine();
    }
    skipsRestOfLine_ = goesOn;
  }
}

void LineWindow::passTo(Place place) {
  for (; place.line > 0; --place.line) dropFirstLine();
  if (place.offset > offset_) noteFirstLine();
  offset_ = place.offset;
}

Span LineWindow::takeSpan() {
  const std::size_t first = std::exchange(passed_.first, 0);
  return {first == 0 ? passed_.last : first, passed_.last};
}

void LineWindow::keep(LineReader::Result result) {
  lines_.push_back(
      {reader_.number(), std::string(reader_.text()), result == LineReader::Result::TooLong});
}

void LineWindow::noteFirstLine() {
  passed_.last = lines_.front().number;
  if (passed_.first == 0) passed_.first = passed_.last;
}

void LineWindow::dropFirstLine() {
  noteFirstLine();
  lines_.pop_front();
  offset_ = 0;
}

}  // namespace ttt::reader
