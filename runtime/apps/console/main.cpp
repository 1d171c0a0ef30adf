#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <string_view>

#include "ttt/cli/file_buffers.hpp"
#include "ttt/console/commands.hpp"

namespace {

bool wantsColour() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  return ::isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() &&
         !variable("TERM").empty() && variable("TERM") != "dumb";
}

}  // namespace

int main(int argc, char** argv) {
  using namespace ttt;
  return cli::runProgram("ttt", argc, argv, [](const cli::Arguments& arguments, std::ostream& out) {
    cli::InputBuffer in(STDIN_FILENO, "standard input", out);
    return console::runCommand(arguments,
                               {in, out, std::cerr, wantsColour(), ::isatty(STDERR_FILENO) != 0});
  });
}
