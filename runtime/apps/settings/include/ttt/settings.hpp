#pragma once

#include <string>

#include "ttt/cli/rule_options.hpp"
#include "ttt/session/link.hpp"

// The options that `ttt` and `ttt-gui` share, such as --level.
namespace ttt {

cli::Option levelOption();
cli::Option seedOption();
cli::Option fromOption();
cli::Option openOption();

/// The rules and --from. With `againstComputer`, the level, the side, the seed and --open too.
cli::Options gameOptions(bool againstComputer);

// Each of these throws cli::UsageError.

/// The rules, which an engine must be able to play.
Rules readGame(const cli::CommandLine& line);
/// The board of --from, or else the empty one.
Position readStart(const cli::CommandLine& line, const Rules& rules);
Level readLevel(const cli::CommandLine& line);
/// Without --seed it draws one.
std::uint64_t readSeed(const cli::CommandLine& line);
session::Settings readSettings(const cli::CommandLine& line);
/// Two people can play some games that the computer cannot.
session::Settings readSettingsForTwo(const cli::CommandLine& line);
/// The game of --open, if that is given.
std::optional<session::Link> readOpenedGame(const cli::CommandLine& line);

}  // namespace ttt
