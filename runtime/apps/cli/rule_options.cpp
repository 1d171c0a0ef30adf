#include "ttt/cli/rule_options.hpp"

namespace ttt::cli {
namespace {

bool describesFlatBoard(const CommandLine& line) {
  return line.has("rows") || line.has("columns") || line.has("in-a-row") || line.has("misere");
}

}  // namespace

const Names<Mark>& markNames() {
  static const Names<Mark> kNames{{"x", Mark::X}, {"o", Mark::O}, {"0", Mark::O}};
  return kNames;
}

Options ruleOptions(bool mayAlternate) {
  return {{"game", "classic|cube", "a flat board, or 3x3x3 where the most lines wins"},
          {"rows", "R", "a flat board of up to 25 cells (default 3)"},
          {"columns", "C", "(default 3)"},
          {"in-a-row", "K", "the length of a line (default 3)"},
          {"misere", "", "completing a line loses; up to 16 cells"},
          {"first", mayAlternate ? "x|o|alternate" : "x|o", "who opens (default x)"}};
}

bool leavesGameOpen(const CommandLine& line) {
  return !line.has("game") && !describesFlatBoard(line);
}

Rules readRules(const CommandLine& line, int mostCells, const Names<Mark>& openers) {
  const Rules flat{line.number("rows", 1, mostCells).value_or(3),
                   line.number("columns", 1, mostCells).value_or(3),
                   line.number("in-a-row", 1, mostCells).value_or(3),
                   line.has("misere") ? Ending::LineLoses : Ending::LineWins};
  try {
    flat.validate(mostCells);
  } catch (const std::invalid_argument& error) {
    const bool hasBadLength = flat.cells() <= mostCells;
    throw UsageError(error.what() + std::string(hasBadLength ? "; --in-a-row sets it" : ""));
  }
  const Names<Rules> games{{"classic", flat}, {"cube", Rules::cube()}};
  const Rules rules = line.choice("game", games).value_or(flat);
  if (rules != flat && describesFlatBoard(line)) {
    throw UsageError(
        "--rows, --columns, --in-a-row and --misere describe a flat board, not --game cube");
  }
  return rules.openedBy(line.choice("first", openers).value_or(Mark::X));
}

const char* whyUnreachable(const Position& position) {
  const Mark first = position.rules().first;
  if (position.flaw() == Flaw::TooManyO && first == Mark::X)
    return "O has too many marks, unless --first is o";
  return explain(position.flaw(), first);
}

}  // namespace ttt::cli
