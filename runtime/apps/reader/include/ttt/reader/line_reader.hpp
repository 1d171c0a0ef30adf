#pragma once

#include <cstdint>
#include <streambuf>
#include <string>
#include <string_view>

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
  Result next();

  /// The next piece of a line that was too long, in place of skipping it.
  Result more();

  std::string_view text() const;
  std::size_t number() const { return number_; }
  bool isCut() const { return insideLongLine_; }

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

}  // namespace ttt::reader
