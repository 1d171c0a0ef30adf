#include "lines.hpp"

#include <stdexcept>
#include <utility>

#include "ttt/cli/text.hpp"

namespace ttt::reader {

using cli::LineReader;

const Line* LineWindow::peek(std::size_t ahead) {
  while (lines_.size() <= ahead) {
    const bool skips = std::exchange(skipsRestOfLine_, false);
    const LineReader::Found result = skips ? reader_.next() : reader_.nextPiece();
    if (result == LineReader::Found::End) return nullptr;
    lines_.push_back(
        {reader_.number(), std::string(reader_.text()), result == LineReader::Found::TooLong});
  }
  return &lines_[ahead];
}

const Line* LineWindow::peekIfCome(std::size_t ahead) {
  // Many programs print a grid in several writes. One that waits for answers is held up only once.
  constexpr int kMillisecondsBetweenWrites = 100;
  if (ahead < lines_.size() || !reader_.pauses(hasPaused_ ? 0 : kMillisecondsBetweenWrites))
    return peek(ahead);
  hasPaused_ = true;
  return nullptr;
}

const Line* LineWindow::peekToSettle(std::size_t ahead, const std::string& doubt) {
  constexpr int kOneSecond = 1000;
  if (ahead < lines_.size() || !reader_.pauses(kOneSecond)) return peek(ahead);
  throw std::runtime_error(nameOf({lines_.front().number, lines_.back().number}) +
                           ", with no more for a second: " + doubt);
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

std::string LineWindow::text(std::size_t count) {
  std::string text = peek()->text;
  for (std::size_t at = 1; at < count; ++at) text.append("\n").append(peek(at)->text);
  return text;
}

Span LineWindow::takeSpan() {
  const std::size_t first = std::exchange(passed_.first, 0);
  return {first == 0 ? passed_.last : first, passed_.last};
}

void LineWindow::noteFirstLine() {
  passed_.last = lines_.front().number;
  if (passed_.first == 0) passed_.first = passed_.last;
}

void LineWindow::dropFirstLine() {
  noteFirstLine();
  onPass(lines_.front());
  lines_.pop_front();
  offset_ = 0;
}

bool Cursor::isAt(std::string_view characters) {
  const int next = peek();
  return next != EOF && cli::holds(characters, static_cast<char>(next));
}

void Cursor::step() {
  if (peek() == EOF) return;
  ++steps_;
  const std::size_t size = line_->text.size() + (line_->isCut ? 0 : 1);
  if (++place_.offset < size) return;
  place_ = {place_.line + 1, 0};
  line_ = nullptr;
}

void Cursor::skipBlanks(bool passesLines) {
  for (int next = peek(); !isTooFar(); next = peek()) {
    if (next != ' ' && next != '\t' && (next != '\n' || !passesLines)) return;
    step();
  }
}

void Cursor::skipLine() {
  while (!isTooFar() && peek() != EOF && peek() != '\n') step();
  step();
}

std::string Cursor::textTo(const Cursor& end) const {
  std::string text;
  const std::size_t size = end.steps_ - steps_;
  for (Place at = place_; text.size() < size; at = {at.line + 1, 0}) {
    const Line& line = *lines_->peek(at.line);
    text.append(line.text, at.offset, size - text.size());
    if (text.size() < size && !line.isCut) text += '\n';
  }
  return text;
}

std::string_view Cursor::restOfLine() {
  return peek() == EOF ? "" : std::string_view(line_->text).substr(place_.offset);
}

}  // namespace ttt::reader
