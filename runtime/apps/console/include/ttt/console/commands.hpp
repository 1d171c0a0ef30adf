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

struct Subcommand {
  std::string name;
  std::string operands;
  std::string purpose;
  cli::Syntax syntax{};
  std::vector<std::string> examples{};
  std::function<int(const cli::CommandLine& line, const Terminal& terminal)> run{};
};

using Subcommands = std::vector<Subcommand>;

/// The menu, `play` and `referee`.
Subcommands gameCommands();

/// Runs the command that the arguments name, and gives its exit status. Throws cli::UsageError,
/// and I/O errors.
int runCommand(const Subcommands& commands, const cli::Arguments& arguments,
               const Terminal& terminal);

}  // namespace ttt::console
