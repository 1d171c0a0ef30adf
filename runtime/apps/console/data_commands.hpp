#pragma once

#include "ttt/cli/command_line.hpp"
#include "ttt/console/terminal.hpp"

namespace ttt::console {

int runBest(const cli::CommandLine& line, const Terminal& terminal);
int runAnalyze(const cli::CommandLine& line, const Terminal& terminal);
int runCheck(const cli::CommandLine& line, const Terminal& terminal);

}  // namespace ttt::console
