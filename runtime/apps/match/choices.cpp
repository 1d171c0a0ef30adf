#include "choices.hpp"

#include "ttt/games.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::match {
namespace {

using session::Settings;

constexpr int kSecondPerson = 3;  // The option after the levels.
constexpr int kFriend = 4;
constexpr int kInTurn = 2;  // The option after the marks.

// One past the end if the rules have no name.
int placeOf(const Rules& rules) {
  int place = 0;
  for (const games::Game& game : games::table()) {
    if (game.rules == rules.openedBy(Mark::X)) break;
    ++place;
  }
  return place;
}

int optionOf(Mark mark) { return mark == Mark::X ? 0 : 1; }

// A start settles who opened. Otherwise the opener stays as it was chosen.
Settings withGame(Settings settings, const Settings& game) {
  const bool keepsOpener = settings.from == Marks{} && !settings.alternates;
  const bool hasStart = game.from != Marks{};
  settings.rules =
      hasStart ? game.rules : game.rules.openedBy(keepsOpener ? settings.rules.first : Mark::X);
  settings.from = game.from;
  if (hasStart) settings.alternates = false;
  return settings;
}

}  // namespace

std::string titleOfGame(const Settings& settings) {
  std::string title;
  for (const char one : games::gameOf(settings.rules).title) {
    const bool isTimes = one == 'x' && !title.empty() && title.back() <= '9';
    title += isTimes ? "×" : std::string{one};
  }
  return title + (settings.from == Marks{} ? "" : ", your start");
}

bool isNamedGame(const Settings& settings) {
  return settings.from == Marks{} && placeOf(settings.rules) < std::ssize(games::table());
}

std::array<Choice, 4> choicesFor(const Settings& settings,
                                 const std::optional<Settings>& unnamedGame) {
  using Kind = Command::Kind;
  Choice game{Kind::ChooseGame};
  for (const games::Game& named : games::table())
    game.options.push_back(titleOfGame({named.rules}));
  game.chosen =
      isNamedGame(settings) ? placeOf(settings.rules) : static_cast<int>(games::table().size());
  if (unnamedGame) game.options.push_back(titleOfGame(*unnamedGame));

  Choice opponent{Kind::ChooseOpponent};
  for (const Level level : {Level::Easy, Level::Hard, Level::VeryHard})
    opponent.options.push_back(session::titleOf(level));
  opponent.options.insert(opponent.options.end(), {"Second person", "Friend by link"});
  opponent.chosen = settings.level ? static_cast<int>(*settings.level) : kSecondPerson;
  if (settings.isByLink) opponent.chosen = kFriend;

  const Choice mark{Kind::ChooseMark, {"X", "O"}, optionOf(settings.person)};
  const Choice first{Kind::ChooseFirst,
                     {"X", "O", "In turn"},
                     settings.alternates ? kInTurn : optionOf(settings.rules.first),
                     settings.from == Marks{}};
  return {game, opponent, mark, first};
}

std::optional<Settings> afterChoice(const Command& command, Settings settings,
                                    const std::optional<Settings>& unnamedGame) {
  const int option = command.number;
  for (const Choice& choice : choicesFor(settings, unnamedGame)) {
    const bool isOnOffer = choice.isEnabled && option >= 0 && option < std::ssize(choice.options);
    if (choice.command == command.kind && (!isOnOffer || option == choice.chosen)) return {};
  }

  const Mark mark = option == optionOf(Mark::O) ? Mark::O : Mark::X;
  if (command.kind == Command::Kind::ChooseGame) {
    const bool isNamed = option < std::ssize(games::table());
    return withGame(settings,
                    isNamed ? Settings{games::table()[option].rules} : unnamedGame.value());
  }
  if (command.kind == Command::Kind::ChooseOpponent) {
    settings.level =
        option >= kSecondPerson ? std::nullopt : std::optional(static_cast<Level>(option));
    settings.isByLink = option == kFriend;
  } else if (command.kind == Command::Kind::ChooseMark) {
    settings.person = mark;
  } else {
    settings.rules.first = mark;
    settings.alternates = option == kInTurn;
  }
  return settings;
}

}  // namespace ttt::match
