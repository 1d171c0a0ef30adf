#include "lines/cursor.hpp"

#include "ttt/cli/text.hpp"

namespace ttt::reader {

int Cursor::peek() {
  if (line_ == nullptr) line_ = lines_->peek(place_.line);
  if (line_ == nullptr) return EOF;
  if (place_.offset == line_->text.size()) return '\n';
  return static_cast<unsigned char>(line_->text[place_.offset]);
}

bool Cursor::isAt(std::string_view characters) {
  return peek() != EOF && cli::holds(characters, static_cast<char>(peek()));
}

void Cursor::step() {
  if (peek() == EOF) return;
  ++steps_;
  const std::size_t size = line_->text.size() + (line_->isCut ? 0 : 1);
  if (++place_.offset < size) return;
  place_ = {place_.line + 1, 0};
  line_ = nullptr;
}

void Cursor::skipSpaces() {
  while (!isTooFar() && isAt(" \t")) step();
}

void Cursor::skipSpacesAndLines() {
  while (!isTooFar() && isAt(" \t\n")) step();
}

void Cursor::skipLine() {
  while (!isTooFar() && peek() != EOF && peek() != '\n') step();
  step();
}

std::string Cursor::textTo(const Cursor& end) const {
  std::string text;
  for (Cursor at = *this; at.steps_ < end.steps_; at.step()) text += static_cast<char>(at.peek());
  return text;
}

std::string_view Cursor::restOfLine() {
  return peek() == EOF ? "" : std::string_view(line_->text).substr(place_.offset);
}

}  // namespace ttt::reader
