#pragma once

#include "ttt/console/commands.hpp"

// The commands that read files or write JSON.
namespace ttt::checking {

console::Command reviewCommand(BoardReader readBoard);
console::Command bestCommand();
console::Command analyzeCommand();
console::Command checkCommand();

}  // namespace ttt::checking
