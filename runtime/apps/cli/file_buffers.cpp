#include "ttt/cli/file_buffers.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "ttt/cli/text.hpp"

namespace ttt::cli {
namespace {

// Whether a failed read or write should be tried again. It waits for a non-blocking descriptor.
bool mayRetry(int descriptor, short readiness) {
  pollfd wanted{descriptor, readiness, 0};
  return (errno == EAGAIN && ::poll(&wanted, 1, -1) > 0) || errno == EINTR;
}

}  // namespace

File File::open(const std::string& path, int flags) {
  const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC);
  if (descriptor < 0) throwFileError((flags & O_ACCMODE) == O_RDONLY ? "read" : "write", path);
  return File(descriptor);
}

File::~File() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

void throwFileError(const std::string& action, const std::string& name) {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          "cannot " + action + ' ' + printable(name));
}

OutputStream::OutputStream(int descriptor, std::string name)
    : std::ostream(this), descriptor_(descriptor), name_(std::move(name)) {
  setp(buffer_.data(), buffer_.data() + buffer_.size());
  exceptions(badbit);
}

int OutputStream::overflow(int character) {
  sync();
  return character == EOF ? 0 : sputc(static_cast<char>(character));
}

int OutputStream::sync() {
  for (const char* next = pbase(); next != pptr();) {
    const ssize_t written = ::write(descriptor_, next, static_cast<std::size_t>(pptr() - next));
    if (written >= 0) {
      next += written;
    } else if (!mayRetry(descriptor_, POLLOUT)) {
      if (exceptions() == goodbit) break;
      throwFileError("write", name_);
    }
  }
  setp(pbase(), epptr());
  return 0;
}

InputBuffer::InputBuffer(int descriptor, std::string name, std::ostream& answers)
    : descriptor_(descriptor), name_(std::move(name)), answers_(answers) {}

int InputBuffer::underflow() {
  answers_.flush();
  ssize_t size = 0;
  while ((size = ::read(descriptor_, buffer_.data(), buffer_.size())) < 0) {
    if (!mayRetry(descriptor_, POLLIN)) throwFileError("read", name_);
  }
  setg(buffer_.data(), buffer_.data(), buffer_.data() + size);
  return size == 0 ? EOF : traits_type::to_int_type(buffer_[0]);
}

}  // namespace ttt::cli
