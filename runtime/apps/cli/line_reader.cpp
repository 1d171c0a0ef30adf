#include "ttt/cli/line_reader.hpp"

#include <cstdio>

#include "ttt/cli/file_buffers.hpp"

namespace ttt::cli {

inline bool LineReader::endsLine(int character) {
  if (character > '\r') return false;
  afterCarriageReturn_ = character == '\r';
  ended_ = character == EOF;  // Remembered, because a terminal would be read again.
  return ended_ || character == '\n' || character == '\r';
}

bool LineReader::pauses(int milliseconds) const {
  if (ended_ || input_.in_avail() > (afterCarriageReturn_ ? 1 : 0)) return false;
  auto* file = dynamic_cast<InputBuffer*>(&input_);
  return file != nullptr && file->staysSilent(milliseconds);
}

LineReader::Found LineReader::next() {
  while (insideLongLine_) insideLongLine_ = !endsLine(input_.sbumpc());
  return nextPiece();
}

LineReader::Found LineReader::nextPiece() {
  if (ended_) return Found::End;
  int character = input_.sbumpc();
  if (afterCarriageReturn_ && character == '\n') character = input_.sbumpc();
  if (!insideLongLine_ && character != EOF) ++number_;

  std::streambuf& input = input_;  // Members would be loaded again after each byte is stored.
  char* const buffer = buffer_.data();
  std::size_t size = 0;
  for (; !endsLine(character) && size < kLongestLine; character = input.sbumpc()) {
    buffer[size++] = static_cast<char>(character);
  }
  size_ = size;
  insideLongLine_ = size == kLongestLine && !endsLine(character);
  if (!insideLongLine_) return ended_ && size == 0 ? Found::End : Found::Line;
  input_.sungetc();
  return Found::TooLong;
}

}  // namespace ttt::cli
