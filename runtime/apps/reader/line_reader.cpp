#include "ttt/reader/line_reader.hpp"

#include <cstdio>

namespace ttt::reader {

bool LineReader::endsLine(int character) {
  if (character > '\r') return false;
  afterCarriageReturn_ = character == '\r';
  ended_ = character == EOF;  // Remembered, because a terminal would be read again.
  return ended_ || character == '\n' || character == '\r';
}

LineReader::Result LineReader::next() {
  while (insideLongLine_) insideLongLine_ = !endsLine(input_.sbumpc());
  if (ended_) return Result::End;
  int character = input_.sbumpc();
  if (afterCarriageReturn_ && character == '\n') character = input_.sbumpc();
  ++number_;
  char* const buffer = buffer_.data();
  std::size_t size = 0;
  for (; !endsLine(character); character = input_.sbumpc()) {
    insideLongLine_ = size == kLongestLine;
    if (insideLongLine_) break;
    buffer[size++] = static_cast<char>(character);
  }
  size_ = size;
  if (!insideLongLine_) return ended_ && size == 0 ? Result::End : Result::Line;
  input_.sungetc();
  return Result::TooLong;
}

LineReader::Result LineReader::more() {
  insideLongLine_ = false;
  --number_;
  return next();
}

std::string_view LineReader::text() const {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const std::string_view line(buffer_.data(), size_);
  return line.starts_with(kByteOrderMark) ? line.substr(kByteOrderMark.size()) : line;
}

}  // namespace ttt::reader
