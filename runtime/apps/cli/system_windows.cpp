#include <windows.h>

#include <algorithm>
#include <boost/nowide/args.hpp>
#include <boost/nowide/convert.hpp>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <random>
#include <system_error>

#include "ttt/cli/program.hpp"
#include "ttt/cli/system.hpp"
#include "ttt/cli/text.hpp"

namespace ttt::os {
namespace {

namespace fs = std::filesystem;
using boost::nowide::narrow;
using boost::nowide::widen;

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr wchar_t kControlZ = 0x1A;

// The portable wording where there is one, as Windows gives its own in a legacy code page.
[[noreturn]] void fail(const char* action, const std::string& name, DWORD code = ::GetLastError()) {
  const auto cause = std::system_category().default_error_condition(static_cast<int>(code));
  throw std::system_error(cause.value(), cause.category(),
                          std::string("cannot ") + action + ' ' + cli::printable(name));
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is a number that Windows types as a pointer.
HANDLE handleOf(const File& file) { return reinterpret_cast<HANDLE>(file.handle()); }

File fileOf(HANDLE handle, const std::string& name, bool isOwned) {
  return {reinterpret_cast<File::Handle>(handle), name, isOwned};
}

// Gives nothing on failure, and leaves the cause in GetLastError().
std::optional<File> tryOpen(const std::wstring& path, const std::string& name, DWORD access,
                            DWORD creation = OPEN_EXISTING) {
  HANDLE handle = ::CreateFileW(path.c_str(), access, kShareAll, nullptr, creation,
                                FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return std::nullopt;
  return fileOf(handle, name, true);
}

// A console speaks UTF-16, whatever its code page. Ctrl-Z ends its input.
std::size_t readConsole(const File& console, const std::string& name, std::span<char> buffer) {
  std::wstring typed(std::min<std::size_t>(buffer.size() / 3, 4096), L'\0');
  DWORD size = 0;
  if (::ReadConsoleW(handleOf(console), typed.data(), static_cast<DWORD>(typed.size()), &size,
                     nullptr) == 0) {
    fail("read", name);
  }
  typed.resize(size);
  return typed.starts_with(kControlZ) ? 0 : narrow(typed).copy(buffer.data(), buffer.size());
}

// A full buffer may end inside a character, so what follows the last ASCII waits for the rest.
void writeConsole(const File& console, const std::string& name, std::string_view bytes) {
  static std::string waiting;
  waiting += bytes;
  const auto last = std::find_if(waiting.rbegin(), waiting.rend(),
                                 [](unsigned char byte) { return byte < 0x80; });
  const std::wstring text = widen(std::string(waiting.begin(), last.base()));
  waiting.erase(waiting.begin(), last.base());
  for (DWORD done = 0, written = 0; done < text.size(); done += written) {
    if (::WriteConsoleW(handleOf(console), &text[done], static_cast<DWORD>(text.size()) - done,
                        &written, nullptr) == 0) {
      fail("write", name);
    }
  }
}

// Renaming onto a link would replace the link, and not the file that it names.
std::wstring followLinks(const std::string& path) {
  const std::optional<File> file = tryOpen(widen(path), path, 0);
  std::wstring target(UNICODE_STRING_MAX_CHARS, L'\0');
  target.resize(file ? ::GetFinalPathNameByHandleW(handleOf(*file), target.data(),
                                                   UNICODE_STRING_MAX_CHARS, 0)
                     : 0);
  return target.empty() ? widen(path) : target;
}

// A new file beside `target`, which is removed unless it has been renamed, even by Ctrl-C.
class Draft {
 public:
  Draft(const fs::path& target, const std::string& name) {
    const fs::path path =
        target.parent_path() / (".ttt-gen-" + std::to_string(std::random_device()()));
    const std::scoped_lock lock(mutex_);
    std::optional<File> made = tryOpen(path.native(), name, GENERIC_WRITE, CREATE_NEW);
    if (!made) fail("write", name);
    file_.emplace(std::move(*made));
    path_ = path.native();
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    const std::scoped_lock lock(mutex_);
    file_.reset();
    ::DeleteFileW(std::exchange(path_, {}).c_str());
  }

  const File& file() const { return *file_; }

  /// On failure the cause is in GetLastError().
  bool moveTo(const std::wstring& target) {
    if (::FlushFileBuffers(handleOf(*file_)) == 0) return false;
    file_.reset();
    return ::MoveFileExW(path_.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
  }

  /// For Ctrl-C, on a thread of its own. It keeps the lock, so that no draft is made after it.
  static BOOL WINAPI removeAndEnd(DWORD /*event*/) {
    mutex_.lock();
    ::DeleteFileW(path_.c_str());
    ::TerminateProcess(::GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
    return TRUE;
  }

 private:
  static inline std::mutex mutex_;
  static inline std::wstring path_;
  std::optional<File> file_;
};

}  // namespace

File File::standard(Stream stream) {
  const auto of = [](DWORD which, const char* name) {
    return fileOf(::GetStdHandle(which), name, false);
  };
  if (stream == Stream::Input) return of(STD_INPUT_HANDLE, "standard input");
  if (stream == Stream::Output) return of(STD_OUTPUT_HANDLE, "standard output");
  return of(STD_ERROR_HANDLE, "standard error");
}

File File::openToRead(const std::string& path) {
  const std::wstring wide = widen(path);
  std::optional<File> file = tryOpen(wide, path, GENERIC_READ);
  if (!file) fail("read", path);
  return std::move(*file);
}

File::~File() {
  if (isOwned_) ::CloseHandle(handleOf(*this));
}

std::size_t File::read(std::span<char> buffer) const {
  if (isTerminal()) return readConsole(*this, name_, buffer);
  DWORD size = 0;
  const bool succeeded = ::ReadFile(handleOf(*this), buffer.data(),
                                    static_cast<DWORD>(buffer.size()), &size, nullptr) != 0;
  if (!succeeded && ::GetLastError() != ERROR_BROKEN_PIPE) fail("read", name_);
  return size;
}

// Windows cannot wait for a pipe, but only look into it. A console gives a line at a time.
bool File::staysSilent(int milliseconds) const {
  constexpr int kPause = 10;
  DWORD size = 0;
  while (::PeekNamedPipe(handleOf(*this), nullptr, 0, nullptr, &size, nullptr) != 0 && size == 0) {
    if (milliseconds <= 0) return true;
    ::Sleep(kPause);
    milliseconds -= kPause;
  }
  return isTerminal();
}

void File::write(std::string_view bytes) const {
  if (isTerminal()) return writeConsole(*this, name_, bytes);
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    if (::WriteFile(handleOf(*this), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                    nullptr) != 0) {
      continue;
    }
    const DWORD cause = ::GetLastError();
    if (cause == ERROR_BROKEN_PIPE || cause == ERROR_NO_DATA || cause == ERROR_PIPE_NOT_CONNECTED) {
      std::_Exit(cli::kFailure);
    }
    fail("write", name_, cause);
  }
}

bool File::isTerminal() const {
  DWORD mode = 0;
  return ::GetConsoleMode(handleOf(*this), &mode) != 0;
}

std::vector<std::string> startProgram(int argc, char** argv) {
  ::SetConsoleCtrlHandler(Draft::removeAndEnd, TRUE);
  // What main() was given has lost every character outside the code page.
  const boost::nowide::args asUtf8(argc, argv);
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

// Consoles before Windows 10 refuse the mode.
bool enableColour() {
  HANDLE console = ::GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD mode = 0;
  return ::GetConsoleMode(console, &mode) != 0 &&
         ::SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool isFile(const std::string& path) {
  const DWORD attributes = ::GetFileAttributesW(widen(path).c_str());
  return attributes != INVALID_FILE_ATTRIBUTES &&
         (attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_DEVICE)) == 0;
}

std::optional<File> openUnlessFile(const std::string& path) {
  std::optional<File> file = tryOpen(widen(path), path, GENERIC_WRITE);
  if (!file || ::GetFileType(handleOf(*file)) == FILE_TYPE_DISK) return std::nullopt;
  return file;
}

void replaceFile(const std::string& path, const std::function<void(const File&)>& write) {
  const std::wstring target = followLinks(path);
  if (!tryOpen(target, path, GENERIC_WRITE) && ::GetLastError() != ERROR_FILE_NOT_FOUND) {
    fail("write", path);
  }
  Draft draft(target, path);
  write(draft.file());
  if (!draft.moveTo(target)) fail("write", path);
}

}  // namespace ttt::os
