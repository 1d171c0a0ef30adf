#pragma once

#include <ostream>
#include <streambuf>
#include <vector>

#include "ttt/cli/system.hpp"

namespace ttt::cli {

inline constexpr std::size_t kBufferSize = std::size_t{64} * 1024;

/// A stream on a file that throws std::system_error with the cause when a write fails, unless its
/// exceptions() are turned off. Nothing is flushed on destruction, where a failure could not be
/// reported.
class OutputStream : private std::streambuf, public std::ostream {
 public:
  explicit OutputStream(const os::File& file);

 private:
  int overflow(int character) override;
  int sync() override;

  const os::File& file_;
  std::vector<char> buffer_ = std::vector<char>(kBufferSize);
};

/// Reads a file, and throws std::system_error when that fails. It flushes `answers` before each
/// wait, so a program that drives us through pipes has every answer, and files stay fast.
class InputBuffer : public std::streambuf {
 public:
  InputBuffer(os::File file, std::ostream& answers);

  bool staysSilent(int milliseconds) {
    answers_.flush();
    return file_.staysSilent(milliseconds);
  }

 private:
  int underflow() override;

  os::File file_;
  std::ostream& answers_;
  std::vector<char> buffer_ = std::vector<char>(kBufferSize);
};

}  // namespace ttt::cli
