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

  /// Reports a long line as soon as it passes the limit, and skips the rest of it next time.
  Result next() {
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

  /// The next piece of a line that was too long, in place of skipping it.
  Result more() {
    insideLongLine_ = false;
    --number_;
    return next();
  }

  std::string_view text() const {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    const std::string_view line(buffer_.data(), size_);
    return line.starts_with(kByteOrderMark) ? line.substr(kByteOrderMark.size()) : line;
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
