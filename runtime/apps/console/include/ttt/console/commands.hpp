#pragma once

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "ttt/console/terminal.hpp"
#include "ttt/settings.hpp"

// The commands of `ttt`: what one is, and how the command line picks it.
namespace ttt::console {

inline constexpr std::size_t kAnyNumber = std::numeric_limits<std::size_t>::max();

struct Command {
  std::string name;
  std::string operands;
  std::string purpose;
  cli::Syntax syntax{};
  std::vector<std::string> examples{};
  /// Empty for a command that this build lacks. Its purpose then says why.
  std::function<int(const cli::CommandLine& line, const Terminal& terminal)> run{};
};

using Commands = std::vector<Command>;

/// The menu, `play` and `referee`.
Commands gameCommands(BoardReader readBoard);

/// Runs the command that the arguments name, and gives its exit status. Throws cli::UsageError,
/// and I/O errors.
int runCommand(const Commands& commands, const cli::Arguments& arguments, const Terminal& terminal);

}  // namespace ttt::console
