#include "ttt/programs/commands.hpp"

#include "ttt/programs/board_reader.hpp"

namespace ttt::programs {

console::Commands commands() {
  console::Commands all = console::gameCommands(readBoard);
  for (const char* name : {"review", "best", "analyze", "check"}) {
    all.push_back({name, "", "not in this build: install nlohmann/json and build again"});
  }
  return all;
}

}  // namespace ttt::programs
