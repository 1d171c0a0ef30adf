#include "ttt/cli/rule_options.hpp"

namespace ttt::cli {

const Names<Mark>& markNames() {
  static const Names<Mark> kNames{{"x", Mark::X}, {"o", Mark::O}, {"0", Mark::O}};
  return kNames;
}

Rules readRules(const CommandLine& line, int mostCells) {
  const Rules flat{line.number("rows", 1, mostCells).value_or(3),
                   line.number("columns", 1, mostCells).value_or(3),
                   line.number("in-a-row", 1, mostCells).value_or(3),
                   line.has("misere") ? Ending::LineLoses : Ending::LineWins};
  try {
    flat.validate(mostCells);
  } catch (const std::invalid_argument& error) {
    throw UsageError(error.what());
  }
  const Names<Rules> games{{"classic", flat}, {"cube", Rules::cube()}};
  return line.choice("game", games)
      .value_or(flat)
      .openedBy(line.choice("first", markNames()).value_or(Mark::X));
}

}  // namespace ttt::cli
