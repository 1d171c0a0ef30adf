#include "ttt/programs/commands.hpp"

#include "ttt/checking/commands.hpp"
#include "ttt/programs/board_reader.hpp"

namespace ttt::programs {

console::Commands commands() {
  console::Commands all = console::gameCommands(readBoard);
  all.insert(all.end(), {checking::reviewCommand(readBoard), checking::bestCommand(),
                         checking::analyzeCommand(), checking::checkCommand()});
  return all;
}

}  // namespace ttt::programs
