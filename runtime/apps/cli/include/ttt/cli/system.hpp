#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// What the programs need of the operating system. It is written once in system_posix.cpp, and
// once in system_windows.cpp. Text is UTF-8, and no line end is translated. A failure throws
// std::system_error, which names the file and the cause: "cannot read x: No such file or
// directory".
namespace ttt::os {

enum class Stream : std::uint8_t { Input, Output, Errors };

/// An open file, device or pipe.
class File {
 public:
  using Handle = std::intptr_t;

  static File standard(Stream stream);
  static File openToRead(const std::string& path);

  /// Messages call it `name`. It is closed at the end if it `isOwned`.
  File(Handle handle, std::string name, bool isOwned)
      : handle_(handle), name_(std::move(name)), isOwned_(isOwned) {}
  File(File&& other) noexcept
      : File(other.handle_, std::move(other.name_), std::exchange(other.isOwned_, false)) {}
  File& operator=(File&&) = delete;
  ~File();

  /// Waits for at least one byte, and gives how many came: 0 at the end.
  std::size_t read(std::span<char> buffer) const;

  /// Whether neither a byte nor the end comes in that time.
  bool staysSilent(int milliseconds) const;

  /// Writes it all. If that is to a pipe that nobody reads, the program ends quietly.
  void write(std::string_view bytes) const;

  bool isTerminal() const;
  Handle handle() const { return handle_; }

 private:
  Handle handle_;
  std::string name_;
  bool isOwned_;
};

/// To be called first. Gives the arguments after the program's name.
std::vector<std::string> startProgram(int argc, char** argv);

/// Whether standard output is a terminal that shows ANSI colours, once asked to if need be.
bool enableColour();

/// Whether the path leads to an ordinary file.
bool isFile(const std::string& path);

/// Opens what can only be written through: a device, a pipe, or a name for an open descriptor.
/// Gives nothing for an ordinary file, or where there is none yet.
std::optional<File> openUnlessFile(const std::string& path);

/// Has `write` fill a new file, and then puts that in place of the file to which `path` leads, in
/// one step. After a failure or an interruption the old file is whole, and the new one is gone.
void replaceFile(const std::string& path, const std::function<void(const File&)>& write);

}  // namespace ttt::os
