#pragma once

#include "ttt/cli/program.hpp"
#include "ttt/console/terminal.hpp"

namespace ttt::console {

/// Runs `ttt` and gives its exit status. Throws cli::UsageError, and I/O errors.
int runCommand(const cli::Arguments& arguments, const Terminal& terminal);

}  // namespace ttt::console
