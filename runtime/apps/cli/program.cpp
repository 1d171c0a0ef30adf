#include "ttt/cli/program.hpp"

#include <iostream>

#include "ttt/cli/file_buffers.hpp"
#include "ttt/cli/text.hpp"

namespace ttt::cli {

std::string_view version() { return TTT_VERSION; }

int runProgram(std::string_view name, int argc, char** argv,
               const std::function<int(const Arguments&, std::ostream&)>& body) {
  // These must outlive std::cerr.
  static auto* const errorFile = new os::File(os::File::standard(os::Stream::Errors));
  static auto* const errors = new OutputStream(*errorFile);
  errors->exceptions(std::ios::goodbit);
  std::cerr.rdbuf(errors->rdbuf());
  constexpr std::size_t kLongestMessage = 1000;
  try {
    const os::File outputFile = os::File::standard(os::Stream::Output);
    OutputStream out(outputFile);
    const int status = body(os::startProgram(argc, argv), out);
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
