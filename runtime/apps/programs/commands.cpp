#include "ttt/programs/commands.hpp"

#include "ttt/checking/commands.hpp"

namespace ttt::programs {

console::Subcommands commands() {
  console::Subcommands all = console::gameCommands();
  all.insert(all.end(), {checking::reviewCommand(), checking::bestCommand(),
                         checking::analyzeCommand(), checking::checkCommand()});
  return all;
}

}  // namespace ttt::programs
