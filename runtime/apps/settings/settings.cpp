#include "ttt/settings.hpp"

#include <limits>
#include <random>

#include "ttt/reader/board_reader.hpp"

namespace ttt {
namespace {

Rules playable(const Rules& rules) try {
  games::checkComputerPlays(rules);
  return rules;
} catch (const std::invalid_argument& error) {
  throw cli::UsageError(error.what());
}

Position startAt(const std::string& board, const Rules& rules, bool isGameOpen) {
  reader::Reading start = reader::readBoard(board, rules, isGameOpen);
  if (!start.error.empty()) {
    // Unlike a file, this option takes slashes anywhere.
    std::string unparted = board;
    std::erase(unparted, '/');
    start = reader::readBoard(unparted, rules, isGameOpen);
  }
  if (start.error.empty() && start.position.isOver()) start.error = "that game is over";
  if (start.error.empty()) return start.position;
  throw cli::UsageError("--from " + cli::inQuotes(board) + ": " + start.error);
}

}  // namespace

cli::Option levelOption() {
  return {"level", "L", "easy, hard or very-hard (default), or 1, 2 or 3"};
}

cli::Option seedOption() { return {"seed", "N", "the same seed gives the same choice of moves"}; }

cli::Option fromOption() {
  return {"from", "BOARD", "start from this position, such as --OXXO--X"};
}

cli::Option openOption() {
  return {"open", "LINK", "open a game from its link, in place of the options that describe one"};
}

cli::Options gameOptions(bool againstComputer) {
  const cli::Options opponent{
      {"level", "L",
       levelOption().help + "; two for two people here, or friend for one who is sent links"},
      {"mark", "x|o", "your side (default x)"},
      seedOption()};
  return (againstComputer ? opponent : cli::Options{}) + cli::ruleOptions(true) +
         cli::Options{fromOption()} +
         (againstComputer ? cli::Options{openOption()} : cli::Options{});
}

Rules readGame(const cli::CommandLine& line) { return playable(cli::readRules(line)); }

Position readStart(const cli::CommandLine& line, const Rules& rules) {
  const auto board = line.value("from");
  return board ? startAt(*board, rules, cli::leavesGameOpen(line)) : Position(rules);
}

Level readLevel(const cli::CommandLine& line) {
  return line.choice("level", session::levelNames()).value_or(Level::VeryHard);
}

std::uint64_t readSeed(const cli::CommandLine& line) {
  const auto seed =
      line.number<std::uint64_t>("seed", 0, std::numeric_limits<std::uint64_t>::max());
  return seed ? *seed : std::random_device{}();
}

session::Settings readSettingsForTwo(const cli::CommandLine& line) {
  auto openers = cli::markNames();
  openers.emplace_back("alternate", Mark::X);
  session::Settings settings{cli::readRules(line, games::kMostCells, openers), std::nullopt,
                             line.choice("mark", cli::markNames()).value_or(Mark::X),
                             readSeed(line),
                             cli::lowerCase(line.value("first").value_or("")) == "alternate"};
  if (settings.alternates && line.has("from"))
    throw cli::UsageError("--from settles who moves, so --first cannot alternate");
  const Position start = readStart(line, settings.rules);
  settings.rules = start.rules();
  settings.from = start.marks();
  return settings;
}

session::Settings readSettings(const cli::CommandLine& line) {
  session::Settings settings = readSettingsForTwo(line);
  cli::Names<std::optional<Level>> levels(session::levelNames().begin(),
                                          session::levelNames().end());
  levels.insert(levels.end(), {{"two", std::nullopt}, {"friend", std::nullopt}});
  settings.level = line.choice("level", levels).value_or(Level::VeryHard);
  settings.isByLink = cli::lowerCase(line.value("level").value_or("")) == "friend";
  if (settings.isByLink && !line.has("mark")) settings.person = startOf(settings).sideToMove();
  if (settings.level) playable(settings.rules);
  return settings;
}

std::optional<session::Link> readOpenedGame(const cli::CommandLine& line) try {
  const std::optional<std::string> text = line.value("open");
  if (!text) return std::nullopt;
  for (const cli::Option& option : gameOptions(true)) {
    if (option.name != "open" && line.has(option.name))
      throw cli::UsageError("--open cannot go with --" + option.name + ", which the link settles");
  }
  return session::readLink(*text, readSeed(line));
} catch (const session::BadLink& error) {
  throw cli::UsageError("--open cannot read the link: " + std::string(error.what()));
}

}  // namespace ttt
