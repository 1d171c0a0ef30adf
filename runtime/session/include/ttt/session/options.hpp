#pragma once

#include <string>
#include <utility>
#include <vector>

#include "ttt/cli/command_line.hpp"
#include "ttt/session/session.hpp"

// The words for settings that `ttt` and `ttt-gui` share.
namespace ttt::session {

template <class Value>
using Names = std::vector<std::pair<std::string, Value>>;

const Names<Level>& levelNames();
const Names<Mark>& markNames();

/// Reads --game, --level, --mark and --seed. Without a seed it draws one.
Settings readSettings(const cli::CommandLine& line);

/// "Easy", "Hard" or "Very hard".
std::string titleOf(Level level);

}  // namespace ttt::session
