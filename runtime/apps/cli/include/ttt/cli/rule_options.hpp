#pragma once

#include "ttt/cli/command_line.hpp"
#include "ttt/games.hpp"
#include "ttt/position.hpp"

// The options that say which game is meant, such as --rows and --misere.
namespace ttt::cli {

const Names<Mark>& markNames();

/// The options that readRules reads. Where games follow each other, --first may be `alternate` too.
Options ruleOptions(bool mayAlternate = false);

/// Whether no option names the game. Then the size of a board may imply one.
bool leavesGameOpen(const CommandLine& line);

/// Reads whichever of --game, --rows, --columns, --in-a-row, --misere and --first the command
/// takes. A flat board may have `mostCells`. Throws UsageError.
Rules readRules(const CommandLine& line, int mostCells = games::kMostCells,
                const Names<Mark>& openers = markNames());

/// Says why no game reaches the position, and suggests --first if that would help.
const char* whyUnreachable(const Position& position);

}  // namespace ttt::cli
