#include "menu.hpp"

#include "ttt/games.hpp"

namespace ttt::console {
namespace {

using session::levelNames;
using session::Settings;

constexpr std::string_view kOfferOfTwo = ", or two for two people";

// A game from the command line, which the menu does not list, can be kept by answering `same`.
Settings askGame(Prompter& prompter, const Settings& settings) {
  const bool hasStart = settings.from != Marks{};
  cli::Names<Settings> choices;
  std::string offers;
  std::string usual = "same";
  int count = 0;
  for (const games::Game& game : games::table()) {
    Settings chosen = settings;
    chosen.rules = game.rules.openedBy(hasStart ? Mark::X : settings.rules.first);
    chosen.from = {};
    const std::string number = std::to_string(++count);
    offers += (count == 1 ? "" : ", ") + number + ' ' + game.title;
    choices.insert(choices.end(),
                   {{number, chosen}, {game.name, chosen}, {cli::lowerCase(game.title), chosen}});
    for (const std::string& name : game.otherNames) choices.emplace_back(name, chosen);
    if (chosen == settings) usual = number;
  }
  if (usual == "same") choices.emplace_back(usual, settings);
  return prompter.choose("Which game? (" + offers + ") ", usual, choices,
                         "Please type a number from 1 to " + std::to_string(count) + '.');
}

std::optional<Level> askLevel(Prompter& prompter, std::optional<Level> level, bool mayBeTwo) {
  cli::Names<std::optional<Level>> levels(levelNames().begin(), levelNames().end());
  levels.emplace_back("very hard", Level::VeryHard);
  if (mayBeTwo) levels.emplace_back("two", std::nullopt);
  const std::string two(mayBeTwo ? kOfferOfTwo : "");
  return prompter.choose("Which level? (1 Easy, 2 Hard, 3 Very hard" + two + ") ",
                         level ? std::to_string(static_cast<int>(*level) + 1) : "two", levels,
                         "Please type 1, 2 or 3" + two + '.');
}

}  // namespace

Settings askFirstQuestions(Prompter& prompter, Settings settings) {
  const std::string wish =
      prompter.chooseWord("Do you want to play? (yes/no" + std::string(kOfferOfTwo) + ") ", "yes",
                          {"yes", "no", "two"});
  if (wish == "no") throw Goodbye();
  settings = askGame(prompter, settings);
  if (wish == "two") {
    settings.level.reset();
    return settings;
  }
  settings.level = askLevel(prompter, settings.level, false);
  auto sides = cli::markNames();
  sides.insert(sides.end(), {{"a", Mark::Empty}, {"alternate", Mark::Empty}});
  const Mark side = prompter.choose("X or O? (X moves first; A alternates the opener) ", "X", sides,
                                    "Please type X, O or A.");
  settings.alternates = side == Mark::Empty;
  settings.person = settings.alternates ? Mark::X : side;
  return settings;
}

Settings askGameAndLevel(Prompter& prompter, Settings settings) {
  settings = askGame(prompter, settings);
  if (games::searchFor(settings.rules) != games::Search::None)
    settings.level = askLevel(prompter, settings.level, true);
  return settings;
}

}  // namespace ttt::console
