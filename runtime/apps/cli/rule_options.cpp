#include "ttt/cli/rule_options.hpp"

namespace ttt::cli {
namespace {

games::Fields fieldsIn(const CommandLine& line) {
  const auto valueOf = [&line](const std::string& name) {
    const std::optional<std::string> value = line.value(name);
    return value == "" ? "1" : value;  // Only a switch has an empty value.
  };
  return {valueOf, inQuotes, "--"};
}

}  // namespace

const Names<Mark>& markNames() {
  static const Names<Mark> kNames{{"x", Mark::X}, {"o", Mark::O}, {"0", Mark::O}};
  return kNames;
}

Options ruleOptions(bool mayAlternate) {
  std::vector<std::string> names;
  for (const games::Game& game : games::table()) names.push_back(game.name);
  return {{"game", "NAME", listed(names, "or") + " (default " + names.front() + ')'},
          {"rows", "R", "a flat board of up to 64 cells (default 3)"},
          {"columns", "C", "(default 3)"},
          {"in-a-row", "K", "the length of a line (default 3)"},
          {"misere", "", "completing a line loses; the computer plays that on up to 16 cells"},
          {"first", mayAlternate ? "x|o|alternate" : "x|o", "who opens (default x)"}};
}

bool leavesGameOpen(const CommandLine& line) { return !games::namesGame(fieldsIn(line)); }

Rules readRules(const CommandLine& line, int mostCells, const Names<Mark>& openers) try {
  return games::readRules(fieldsIn(line), mostCells)
      .openedBy(line.choice("first", openers).value_or(Mark::X));
} catch (const std::invalid_argument& error) {
  throw UsageError(error.what());
}

const char* whyUnreachable(const Position& position) {
  const Mark first = position.rules().first;
  if (position.flaw() == Flaw::TooManyO && first == Mark::X)
    return "O has too many marks, unless --first is o";
  return explain(position.flaw(), first);
}

}  // namespace ttt::cli
