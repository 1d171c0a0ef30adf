#include "ttt/cli/file_buffers.hpp"

#include <cstdio>
#include <system_error>
#include <utility>

namespace ttt::cli {

OutputStream::OutputStream(const os::File& file) : std::ostream(this), file_(file) {
  setp(buffer_.data(), buffer_.data() + buffer_.size());
  exceptions(badbit);
}

int OutputStream::overflow(int character) {
  sync();
  return character == EOF ? 0 : sputc(static_cast<char>(character));
}

int OutputStream::sync() {
  const std::string_view bytes(pbase(), static_cast<std::size_t>(pptr() - pbase()));
  setp(pbase(), epptr());
  try {
    if (!bytes.empty()) file_.write(bytes);
  } catch (const std::system_error&) {
    if (exceptions() != goodbit) throw;
  }
  return 0;
}

InputBuffer::InputBuffer(os::File file, std::ostream& answers)
    : file_(std::move(file)), answers_(answers) {}

int InputBuffer::underflow() {
  answers_.flush();
  const std::size_t size = file_.read(buffer_);
  setg(buffer_.data(), buffer_.data(), buffer_.data() + size);
  return size == 0 ? EOF : traits_type::to_int_type(buffer_[0]);
}

}  // namespace ttt::cli
