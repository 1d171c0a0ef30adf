#include "output_file.hpp"

#include <cstdio>

#include "ttt/cli/file_buffers.hpp"

namespace ttt::gen {
namespace {

// A sink that fails at the first character that differs from `expected`.
class Comparison : public std::streambuf {
 public:
  explicit Comparison(std::streambuf& expected) : expected_(expected) {}

 private:
  int overflow(int character) override { return expected_.sbumpc() == character ? character : EOF; }

  std::streambuf& expected_;
};

}  // namespace

bool fileHolds(const std::string& path, const Content& content) {
  std::ostream nowhere(nullptr);
  cli::InputBuffer held(os::File::openToRead(path), nowhere);
  held.sgetc();  // Here a failed read throws; inside the comparison it would pass for a difference.
  Comparison comparison(held);
  std::ostream out(&comparison);
  content(out);
  return out.good() && held.sgetc() == EOF;
}

void updateFile(const std::string& path, const Content& content) {
  const auto write = [&content](const os::File& file) {
    cli::OutputStream out(file);
    content(out);
    out.flush();
  };
  if (const auto stream = os::openUnlessFile(path)) return write(*stream);
  if (!os::isFile(path) || !fileHolds(path, content)) os::replaceFile(path, write);
}

}  // namespace ttt::gen
