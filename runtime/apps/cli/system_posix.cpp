#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "ttt/cli/system.hpp"
#include "ttt/cli/text.hpp"

namespace ttt::os {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& action, const std::string& name) {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          "cannot " + action + ' ' + cli::printable(name));
}

int descriptorOf(const File& file) { return static_cast<int>(file.handle()); }

File openFile(const std::string& path, int flags) {
  const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC);
  if (descriptor < 0) fail(flags == O_RDONLY ? "read" : "write", path);
  return {descriptor, path, true};
}

// Whether a failed read or write should be tried again. It waits for a non-blocking descriptor.
bool mayRetry(const File& file, short readiness) {
  pollfd wanted{descriptorOf(file), readiness, 0};
  return (errno == EAGAIN && ::poll(&wanted, 1, -1) > 0) || errno == EINTR;
}

// /dev/stdout leads to such a name. What is open there may be a file that others write too.
bool namesDescriptor(const fs::path& path) {
  const fs::path folder = fs::weakly_canonical(fs::absolute(path).parent_path());
  return folder == "/dev/fd" ||
         (folder.string().starts_with("/proc/") && folder.filename() == "fd");
}

// Renaming onto a link would replace the link, and not the file that it names.
fs::path followLinks(fs::path path) {
  while (!namesDescriptor(path) && fs::is_symlink(path)) {
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

// Nothing where there is no file yet.
std::optional<mode_t> modeOf(const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) == 0) return status.st_mode;
  if (errno != ENOENT) fail("write", path);
  return std::nullopt;
}

mode_t modeOfNewFiles() {
  const mode_t mask = ::umask(0);
  ::umask(mask);
  return 0666U & ~mask;
}

std::atomic<const char*> fileToRemoveOnSignal = nullptr;

extern "C" void removeFileAndDie(int signal) {
  if (const char* path = fileToRemoveOnSignal) ::unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// Signals wait until the handler knows the file's name, or one could leave the file behind.
File createUntilSignal(std::string& pathPattern, const std::string& name) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  ::sigprocmask(SIG_BLOCK, &all, &before);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, removeFileAndDie) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  const int descriptor = ::mkstemp(pathPattern.data());
  if (descriptor >= 0) fileToRemoveOnSignal = pathPattern.c_str();
  ::sigprocmask(SIG_SETMASK, &before, nullptr);
  if (descriptor < 0) fail("write", name);
  return {descriptor, name, true};
}

// A new file beside `target`, which is removed unless it has been renamed.
struct Draft {
  Draft(const fs::path& target, const std::string& name)
      : path(target.parent_path() / ".ttt-gen-XXXXXX"), file(createUntilSignal(path, name)) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    ::unlink(path.c_str());
    fileToRemoveOnSignal = nullptr;
  }

  std::string path;
  File file;
};

}  // namespace

File File::standard(Stream stream) {
  if (stream == Stream::Input) return {STDIN_FILENO, "standard input", false};
  if (stream == Stream::Output) return {STDOUT_FILENO, "standard output", false};
  return {STDERR_FILENO, "standard error", false};
}

File File::openToRead(const std::string& path) { return openFile(path, O_RDONLY); }

File::~File() {
  if (isOwned_) ::close(descriptorOf(*this));
}

std::size_t File::read(std::span<char> buffer) const {
  while (true) {
    const ssize_t size = ::read(descriptorOf(*this), buffer.data(), buffer.size());
    if (size >= 0) return static_cast<std::size_t>(size);
    if (!mayRetry(*this, POLLIN)) fail("read", name_);
  }
}

bool File::staysSilent(int milliseconds) const {
  pollfd wanted{descriptorOf(*this), POLLIN, 0};
  return ::poll(&wanted, 1, milliseconds) == 0;
}

void File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptorOf(*this), bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (!mayRetry(*this, POLLOUT)) {
      fail("write", name_);
    }
  }
}

bool File::isTerminal() const { return ::isatty(descriptorOf(*this)) != 0; }

std::vector<std::string> startProgram(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_DFL);  // A closed pipe ends us quietly, whatever the parent set.
  std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is a failed write like any other.
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

bool enableColour() {
  const char* variable = std::getenv("TERM");
  const std::string_view kind = variable == nullptr ? "" : variable;
  return File::standard(Stream::Output).isTerminal() && !kind.empty() && kind != "dumb";
}

bool isFile(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::optional<File> openUnlessFile(const std::string& path) {
  const std::optional<mode_t> mode = modeOf(path);
  const fs::path target = followLinks(path);
  const auto number = cli::parseNumber<int>(target.filename().string());
  if (number && namesDescriptor(target) &&
      fs::equivalent(fs::absolute(target).parent_path(), "/dev/fd")) {
    return File(*number, path, false);  // Opened again, it would not share its offset.
  }
  if (namesDescriptor(target) || (mode && !S_ISREG(*mode))) {
    return openFile(path, O_WRONLY | O_APPEND);
  }
  return std::nullopt;
}

void replaceFile(const std::string& path, const std::function<void(const File&)>& write) {
  const std::optional<mode_t> oldMode = modeOf(path);
  if (oldMode && ::access(path.c_str(), W_OK) != 0) fail("write", path);
  const fs::path target = followLinks(path);
  const Draft draft(target, path);
  write(draft.file);
  const int descriptor = descriptorOf(draft.file);
  // Some file systems have no modes, and the content matters more.
  ::fchmod(descriptor, oldMode ? *oldMode & 0777U : modeOfNewFiles());
  if (::fsync(descriptor) != 0 || std::rename(draft.path.c_str(), target.c_str()) != 0) {
    fail("write", path);
  }
}

}  // namespace ttt::os
