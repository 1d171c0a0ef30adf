#include "output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "ttt/cli/file_buffers.hpp"
#include "ttt/cli/text.hpp"

namespace ttt::gen {
namespace {

namespace fs = std::filesystem;

// A sink that fails at the first character that differs from `expected`.
class Comparison : public std::streambuf {
 public:
  explicit Comparison(std::streambuf& expected) : expected_(expected) {}

 private:
  int overflow(int character) override { return expected_.sbumpc() == character ? character : EOF; }

  std::streambuf& expected_;
};

std::atomic<const char*> fileToRemoveOnSignal = nullptr;

extern "C" void removeFileAndDie(int signal) {
  if (const char* path = fileToRemoveOnSignal) ::unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// Signals wait until the handler knows the file's name, or one could leave the file behind.
int createUntilSignal(std::string& pathPattern, const fs::path& target) {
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
  if (descriptor < 0) cli::throwFileError("write", target);
  return descriptor;
}

// A new file beside `target`, which is removed unless it has been renamed.
class Draft {
 public:
  explicit Draft(const fs::path& target)
      : path_(target.parent_path() / ".ttt-gen-XXXXXX"), file_(createUntilSignal(path_, target)) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    ::unlink(path_.c_str());
    fileToRemoveOnSignal = nullptr;
  }

  int descriptor() const { return file_.descriptor(); }
  const char* path() const { return path_.c_str(); }

 private:
  std::string path_;
  cli::File file_;
};

void writeTo(int descriptor, const std::string& name, const Content& content) {
  cli::OutputStream out(descriptor, name);
  content(out);
  out.flush();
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

mode_t modeOfNewFiles() {
  const mode_t mask = ::umask(0);
  ::umask(mask);
  return 0666U & ~mask;
}

}  // namespace

bool fileHolds(const std::string& path, const Content& content) {
  const auto file = cli::File::open(path, O_RDONLY);
  std::ostream nowhere(nullptr);
  cli::InputBuffer held(file.descriptor(), path, nowhere);
  held.sgetc();  // Here a failed read throws; inside the comparison it would pass for a difference.
  Comparison comparison(held);
  std::ostream out(&comparison);
  content(out);
  return out.good() && held.sgetc() == EOF;
}

void updateFile(const std::string& path, const Content& content) {
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) cli::throwFileError("write", path);
  const fs::path target = followLinks(path);
  const auto number = cli::parseNumber<int>(target.filename().string());
  if (number && namesDescriptor(target) &&
      fs::equivalent(fs::absolute(target).parent_path(), "/dev/fd")) {
    return writeTo(*number, path, content);  // Opened again, it would not share its offset.
  }
  if (namesDescriptor(target) || (exists && !S_ISREG(old.st_mode))) {
    return writeTo(cli::File::open(path, O_WRONLY | O_APPEND).descriptor(), path, content);
  }
  if (exists && fileHolds(path, content)) return;
  if (exists && ::access(path.c_str(), W_OK) != 0) cli::throwFileError("write", path);

  const Draft draft(target);
  writeTo(draft.descriptor(), path, content);
  // Some file systems have no modes, and the content matters more.
  ::fchmod(draft.descriptor(), exists ? old.st_mode & 0777U : modeOfNewFiles());
  if (::fsync(draft.descriptor()) != 0 || std::rename(draft.path(), target.c_str()) != 0) {
    cli::throwFileError("write", path);
  }
}

}  // namespace ttt::gen
