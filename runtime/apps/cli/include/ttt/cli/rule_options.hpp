#pragma once

#include "ttt/cli/command_line.hpp"
#include "ttt/rules.hpp"

namespace ttt::cli {

const Names<Mark>& markNames();

/// Reads whichever of --game, --rows, --columns, --in-a-row, --misere and --first the command
/// takes. A flat board may have `mostCells`. Throws UsageError.
Rules readRules(const CommandLine& line, int mostCells = 25);

}  // namespace ttt::cli
