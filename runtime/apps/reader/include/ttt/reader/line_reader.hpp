#pragma once

#include <cstdint>
#include <cstdio>
#include <streambuf>
#include <string>

namespace ttt::reader {

inline constexpr std::size_t kLongestLine = std::size_t{64} * 1024;
inline constexpr std::string_view kLineTooLong = "the line is longer than 64 KiB";

/// Lines that end in LF, CRLF or CR, less any byte-order mark. It never reads past the end of a
/// line, which would wait for input that a person or a program has not sent yet.
class LineReader {
 public:
  enum class Result : std::uint8_t { Line, TooLong, End };

  explicit LineReader(std::streambuf& input) : input_(input) {}

  /// Reports a long line at once. The next call skips the rest of it, unless it `resumes`.
  Result next(bool resumes = false) {
    while (insideLongLine_ && !resumes) insideLongLine_ = !endsLine(input_.sbumpc());
    if (ended_) return Result::End;
    int character = input_.sbumpc();
    if (afterCarriageReturn_ && character == '\n') character = input_.sbumpc();
    number_ += insideLongLine_ || character == EOF ? 0 : 1;
    char* const buffer = buffer_.data();
    std::size_t size = 0;
    for (; !endsLine(character) && size < kLongestLine; character = input_.sbumpc()) {
      buffer[size++] = static_cast<char>(character);
    }
    insideLongLine_ = size == kLongestLine && !endsLine(character);
    size_ = size;
    if (!insideLongLine_) return ended_ && size == 0 ? Result::End : Result::Line;
    input_.sungetc();
    return Result::TooLong;
  }

  std::string_view text() const {
    const std::string_view line(buffer_.data(), size_);
    return line.starts_with("\xEF\xBB\xBF") ? line.substr(3) : line;
  }

  std::size_t number() const { return number_; }
  bool isCut() const { return insideLongLine_; }

 private:
  bool endsLine(int character) {
    if (character > '\r') return false;
    afterCarriageReturn_ = character == '\r';
    ended_ = character == EOF;  // Remembered, because a terminal would be read again.
    return ended_ || character == '\n' || character == '\r';
  }

  std::streambuf& input_;
  std::string buffer_ = std::string(kLongestLine, '\0');
  std::size_t size_ = 0;
  std::size_t number_ = 0;
  bool afterCarriageReturn_ = false;
  bool insideLongLine_ = false;
  bool ended_ = false;
};

}  // namespace ttt::reader
