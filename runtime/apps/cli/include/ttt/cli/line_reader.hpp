#pragma once

#include <cstdint>
#include <streambuf>
#include <string>

namespace ttt::cli {

inline constexpr std::size_t kLongestLine = std::size_t{64} * 1024;
inline constexpr std::string_view kLineTooLong = "the line is longer than 64 KiB";

/// Lines that end in LF, CRLF or CR, less any byte-order mark. It never reads past the end of a
/// line, which would wait for input that a person or a program has not sent yet.
class LineReader {
 public:
  enum class Found : std::uint8_t { Line, TooLong, End };

  explicit LineReader(std::streambuf& input) : input_(input) {}

  /// Reports a long line at once, with its first piece. The next call skips the rest of it.
  Found next();

  /// The same, but the rest of a long line comes piece by piece.
  Found nextPiece();

  std::string_view text() const {
    const std::string_view line(buffer_.data(), size_);
    return line.starts_with("\xEF\xBB\xBF") ? line.substr(3) : line;
  }

  std::size_t number() const { return number_; }

  /// Whether the sender pauses for that long before the next line, or the end.
  bool pauses(int milliseconds) const;

 private:
  bool endsLine(int character);

  std::streambuf& input_;
  std::string buffer_ = std::string(kLongestLine, '\0');
  std::size_t size_ = 0;
  std::size_t number_ = 0;
  bool afterCarriageReturn_ = false;
  bool insideLongLine_ = false;
  bool ended_ = false;
};

}  // namespace ttt::cli
