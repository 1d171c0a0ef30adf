#include "ttt/cli/program.hpp"

#include <unistd.h>

#include <csignal>
#include <iostream>

#include "ttt/cli/file_buffers.hpp"
#include "ttt/cli/text.hpp"

namespace ttt::cli {

std::string_view version() { return TTT_VERSION; }

int runProgram(std::string_view name, int argc, char** argv,
               const std::function<int(const Arguments&, std::ostream&)>& body) {
  std::signal(SIGPIPE, SIG_DFL);  // A closed pipe ends us quietly, whatever the parent set.
  std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is a failed write like any other.
  static auto* const errors = new OutputStream(STDERR_FILENO, "");  // It must outlive std::cerr.
  errors->exceptions(std::ios::goodbit);
  std::cerr.rdbuf(errors->rdbuf());
  constexpr std::size_t kLongestMessage = 1000;
  try {
    OutputStream out(STDOUT_FILENO, "standard output");
    const int status = body(Arguments(argv + (argc > 0 ? 1 : 0), argv + argc), out);
    out.flush();
    return status;
  } catch (const UsageError& error) {
    std::cerr << name << ": " << printable(error.what(), kLongestMessage) << "\nTry '" << name
              << " --help'.\n";
    return kWrongUsage;
  } catch (const std::bad_alloc&) {
    std::cerr << name << ": out of memory\n";
    return kFailure;
  } catch (const std::exception& error) {
    std::cerr << name << ": " << printable(error.what(), kLongestMessage) << '\n';
    return kFailure;
  }
}

}  // namespace ttt::cli
