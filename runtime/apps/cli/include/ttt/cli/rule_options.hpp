#pragma once

#include "ttt/cli/command_line.hpp"
#include "ttt/position.hpp"

// The options that say which game is meant, such as --rows and --misere.
namespace ttt::cli {

inline constexpr int kMostFlatCells = 25;

const Names<Mark>& markNames();

/// The options that readRules reads. Where games follow each other, --first may be `alternate` too.
Options ruleOptions(bool mayAlternate = false);

/// Whether no option names the game. Then a board of 27 cells is taken for the cube.
bool leavesGameOpen(const CommandLine& line);

/// Reads whichever of --game, --rows, --columns, --in-a-row, --misere and --first the command
/// takes. A flat board may have `mostCells`. Throws UsageError.
Rules readRules(const CommandLine& line, int mostCells = kMostFlatCells,
                const Names<Mark>& openers = markNames());

/// Says why no game reaches the position, and suggests --first if that would help.
const char* whyUnreachable(const Position& position);

}  // namespace ttt::cli
