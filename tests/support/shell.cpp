#include "support/shell.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "support/files.hpp"

namespace support {

Shell::Shell() {
  std::string path = std::filesystem::temp_directory_path() / "ttt-test-XXXXXX";
  if (::mkdtemp(path.data()) == nullptr) throw std::runtime_error("cannot make " + path);
  root_ = path;
  std::filesystem::create_directory(root_ / "work");
}

Shell::~Shell() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

Result Shell::run(const std::string& script, const std::string& input) const {
  ::setenv("SOURCE", sourceDir().c_str(), 1);
  ::setenv("BUILD", buildDir().c_str(), 1);
  ::setenv("SCRATCH", root_.c_str(), 1);
  write("../script", "set -eo pipefail\nPATH=$BUILD/bin:$PATH\n" + script + '\n');
  write("../in", input);
  const int status = std::system(R"(cd "$SCRATCH/work" && bash ../script <../in >../out 2>../err)");
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

std::string Shell::output(const std::string& script, const std::string& input) const {
  const Result result = run(script, input);
  if (result.status == 0) return result.out;
  throw std::runtime_error("status " + std::to_string(result.status) + ": " +
                           result.err.substr(0, 3000) + result.out.substr(0, 3000) + script);
}

void Shell::write(const std::string& name, const std::string& text) const {
  std::ofstream(root_ / "work" / name, std::ios::binary) << text;
}

std::string Shell::read(const std::string& name) const { return readFile(root_ / "work" / name); }

}  // namespace support
