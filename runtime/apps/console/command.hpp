#pragma once

#include <limits>
#include <string>
#include <vector>

#include "ttt/cli/command_line.hpp"
#include "ttt/console/terminal.hpp"

namespace ttt::console {

inline constexpr std::size_t kAnyNumber = std::numeric_limits<std::size_t>::max();

struct Command {
  std::string name;
  std::string operands;
  std::string purpose;
  cli::Syntax syntax;
  std::vector<std::string> examples;
  int (*run)(const cli::CommandLine& line, const Terminal& terminal);
};

Command menuCommand();
Command playCommand();
Command refereeCommand();
Command reviewCommand();
Command bestCommand();
Command analyzeCommand();
Command checkCommand();

}  // namespace ttt::console
