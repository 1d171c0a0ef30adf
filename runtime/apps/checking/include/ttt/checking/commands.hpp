#pragma once

#include "ttt/console/commands.hpp"

// The commands that read files or write JSON.
namespace ttt::checking {

console::Subcommand reviewCommand();
console::Subcommand bestCommand();
console::Subcommand analyzeCommand();
console::Subcommand checkCommand();

}  // namespace ttt::checking
