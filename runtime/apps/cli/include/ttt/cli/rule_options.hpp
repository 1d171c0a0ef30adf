#pragma once

#include "ttt/cli/command_line.hpp"
#include "ttt/position.hpp"

namespace ttt::cli {

inline constexpr int kMostFlatCells = 25;

const Names<Mark>& markNames();

/// Those that readRules reads. Where games follow each other, --first may be `alternate` too.
Options ruleOptions(bool mayAlternate = false);

/// Whether no option says which game is meant, so that a board of 27 cells may.
bool leavesGameOpen(const CommandLine& line);

/// Reads whichever of --game, --rows, --columns, --in-a-row, --misere and --first the command
/// takes. A flat board may have `mostCells`. Throws UsageError.
Rules readRules(const CommandLine& line, int mostCells = kMostFlatCells,
                const Names<Mark>& openers = markNames());

/// Names the position's flaw, and --first where that may mend it.
const char* whyUnreachable(const Position& position);

}  // namespace ttt::cli
