// Rules as options and links write them.
#include <array>
#include <stdexcept>

#include "ttt/ascii.hpp"
#include "ttt/games.hpp"
#include "ttt/words.hpp"

namespace ttt::games {
namespace {

constexpr std::array kSizes{std::pair{"rows", &Rules::rows}, std::pair{"columns", &Rules::columns},
                            std::pair{"in-a-row", &Rules::inARow}};

[[noreturn]] void refuse(const Fields& fields, const std::string& name, const std::string& takes) {
  throw std::invalid_argument(fields.prefix + name + " takes " + takes + ", not " +
                              fields.quote(fields.valueOf(name).value()));
}

// The first field that only a flat board has.
std::optional<std::string> flatFieldIn(const Fields& fields) {
  for (const char* name : {"rows", "columns", "in-a-row", "misere"}) {
    if (fields.valueOf(name)) return name;
  }
  return std::nullopt;
}

const Game& gameNamedIn(const Fields& fields) {
  const std::string name = lowerCase(fields.valueOf("game").value_or(table().front().name));
  std::vector<std::string> names;
  for (const Game& game : table()) {
    if (game.name == name) return game;
    names.push_back(game.name);
  }
  refuse(fields, "game", listed(names, "or"));
}

}  // namespace

bool namesGame(const Fields& fields) { return fields.valueOf("game") || flatFieldIn(fields); }

Rules readRules(const Fields& fields, int mostFlatCells) {
  const std::string& prefix = fields.prefix;
  const Game& game = gameNamedIn(fields);
  Rules rules = game.rules;
  if (rules.hasLayers()) {
    const std::optional<std::string> flat = flatFieldIn(fields);
    if (!flat) return rules;
    throw std::invalid_argument(prefix + *flat + " is for a flat board, and " + prefix + "game " +
                                game.name + " has layers");
  }
  for (const auto& [name, size] : kSizes) {
    const std::optional<std::string> text = fields.valueOf(name);
    if (text) rules.*size = parseNumber<int>(*text).value_or(0);
    if (text && (rules.*size < 1 || rules.*size > mostFlatCells))
      refuse(fields, name, "a whole number from 1 to " + std::to_string(mostFlatCells));
  }
  if (const std::optional<std::string> misere = fields.valueOf("misere")) {
    if (misere != "1") refuse(fields, "misere", "1");
    rules.ending = Ending::LineLoses;
  }
  try {
    rules.validate(mostFlatCells);
  } catch (const std::invalid_argument& error) {
    const bool isTooLarge = rules.cells() > mostFlatCells;
    throw std::invalid_argument(
        error.what() + ("; " + prefix) +
        (isTooLarge ? "rows and " + prefix + "columns set its size" : "in-a-row sets it"));
  }
  return rules;
}

std::vector<std::pair<std::string, std::string>> fieldsOf(const Rules& rules) {
  if (rules.hasLayers()) return {{"game", gameOf(rules).name}};
  std::vector<std::pair<std::string, std::string>> fields;
  for (const auto& [name, size] : kSizes) {
    if (rules.*size != Rules{}.*size) fields.emplace_back(name, std::to_string(rules.*size));
  }
  if (rules.isMisere()) fields.emplace_back("misere", "1");
  return fields;
}

}  // namespace ttt::games
