#include <cstdlib>
#include <iostream>

#include "ttt/cli/file_buffers.hpp"
#include "ttt/programs/commands.hpp"

namespace {

using namespace ttt;

bool wantsColour() {
  const char* refusal = std::getenv("NO_COLOR");
  return (refusal == nullptr || *refusal == '\0') && os::enableColour();
}

bool isTerminal(os::Stream stream) { return os::File::standard(stream).isTerminal(); }

}  // namespace

int main(int argc, char** argv) {
  return cli::runProgram("ttt", argc, argv, [](const cli::Arguments& arguments, std::ostream& out) {
    cli::InputBuffer in(os::File::standard(os::Stream::Input), out);
    return console::runCommand(programs::commands(), arguments,
                               {in, out, std::cerr, wantsColour(), isTerminal(os::Stream::Errors),
                                isTerminal(os::Stream::Output), !isTerminal(os::Stream::Input)});
  });
}
