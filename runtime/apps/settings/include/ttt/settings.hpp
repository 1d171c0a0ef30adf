#pragma once

#include <string>

#include "ttt/cli/rule_options.hpp"
#include "ttt/session/session.hpp"

// The words for settings that `ttt` and `ttt-gui` share.
namespace ttt {

const cli::Names<Level>& levelNames();

/// Reads the rules, --level, --mark and --seed. Without a seed it draws one.
session::Settings readSettings(const cli::CommandLine& line);

/// "Easy", "Hard" or "Very hard".
std::string titleOf(Level level);

}  // namespace ttt
