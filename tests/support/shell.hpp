#pragma once

#include <filesystem>
#include <string>

namespace support {

struct Result {
  int status = 0;
  std::string out;
  std::string err;
};

/// A scratch directory in which bash runs, with the built programs on PATH and the source and
/// build trees in $SOURCE and $BUILD.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  Result run(const std::string& script, const std::string& input = "") const;

  /// Standard output. Throws, with both streams, unless every command succeeds.
  std::string output(const std::string& script, const std::string& input = "") const;

  void write(const std::string& name, const std::string& text) const;
  std::string read(const std::string& name) const;

 private:
  std::filesystem::path root_;
};

}  // namespace support
