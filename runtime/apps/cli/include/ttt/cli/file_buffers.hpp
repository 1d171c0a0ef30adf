#pragma once

#include <array>
#include <ostream>
#include <streambuf>
#include <string>

namespace ttt::cli {

/// Owns a file descriptor.
class File {
 public:
  /// Throws std::system_error, which names the path and the cause.
  static File open(const std::string& path, int flags);

  explicit File(int descriptor) : descriptor_(descriptor) {}
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

/// Throws std::system_error with errno's cause: "cannot read x: No such file or directory".
[[noreturn]] void throwFileError(const std::string& action, const std::string& name);

/// A stream on a descriptor that throws std::system_error with the cause when a write fails,
/// unless its exceptions() are turned off. Nothing is flushed on destruction, where a failure could
/// not be reported.
class OutputStream : private std::streambuf, public std::ostream {
 public:
  OutputStream(int descriptor, std::string name);

 private:
  int overflow(int character) override;
  int sync() override;

  int descriptor_;
  std::string name_;
  std::array<char, 1 << 16> buffer_{};
};

/// Reads a descriptor, and throws std::system_error when that fails. It flushes `answers` before
/// each wait, so a program that drives us through pipes has every answer, and files stay fast.
class InputBuffer : public std::streambuf {
 public:
  InputBuffer(int descriptor, std::string name, std::ostream& answers);

 private:
  int underflow() override;

  int descriptor_;
  std::string name_;
  std::ostream& answers_;
  std::array<char, 1 << 16> buffer_{};
};

}  // namespace ttt::cli
