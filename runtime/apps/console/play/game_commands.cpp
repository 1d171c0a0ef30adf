// The three commands that start a game.
#include "friend_turn.hpp"
#include "game_interaction.hpp"
#include "menu.hpp"
#include "ttt/console/commands.hpp"

namespace ttt::console {
namespace {

std::optional<session::Session> gameFromMenu(const cli::CommandLine& line, Prompter& prompter) {
  const session::Settings given = readSettings(line);
  prompter.out() << "** Welcome to Tic-Tac-Toe **\n";
  const auto chosen = askFirstQuestions(prompter, given);
  if (!chosen) return std::nullopt;
  prompter.out() << '\n';
  return session::Session(*chosen);
}

std::optional<session::Session> gameFromOptions(const cli::CommandLine& line,
                                                Prompter& /*prompter*/) {
  if (const auto link = readOpenedGame(line)) return session::Session::opening(*link);
  return session::Session(readSettings(line));
}

std::optional<session::Session> gameForTwo(const cli::CommandLine& line, Prompter& prompter) {
  const session::Settings settings = readSettingsForTwo(line);
  prompter.out() << "Welcome! Tic-Tac-Toe is a two player game.\n";
  return session::Session(settings);
}

auto interact(decltype(&gameForTwo) setUp) {
  return [=](const cli::CommandLine& line, const Terminal& terminal) {
    try {
      Prompter prompter(terminal);
      std::optional<session::Session> game = setUp(line, prompter);
      if (game && game->settings().isByLink) {
        takeTurnByLink(terminal, prompter, std::move(*game));
      } else if (game) {
        GameInteraction(terminal, prompter, std::move(*game)).run();
      }
      return cli::kSuccess;
    } catch (const Goodbye&) {
      return cli::kSuccess;
    }
  };
}

Subcommand menuCommand() {
  return {"",
          "",
          "choose a game from a menu",
          {{seedOption()}},
          {"ttt play --game cube --level hard", "ttt review 0 4 8 2 6 3 7", "ttt best X--XXOOO-",
           "ttt check --unbeatable answers.csv"},
          interact(gameFromMenu)};
}

Subcommand playCommand() {
  return {
      "play",
      "",
      "play the computer, or a friend by sending links",
      {gameOptions(true)},
      {"ttt play --game 4x4x4 --level hard",
       "ttt play --rows 5 --columns 5 --in-a-row 4 --first alternate", "ttt play --level friend",
       "ttt play --open 'ttt.html#v=2&level=friend&seed=7&moves=4-0&end'"},
      interact(gameFromOptions)};
}

Subcommand refereeCommand() {
  return {"referee",
          "",
          "two people play, and the computer referees",
          {gameOptions(false)},
          {"ttt referee --misere", "ttt referee --from X---O---X"},
          interact(gameForTwo)};
}

}  // namespace

Subcommands gameCommands() { return {menuCommand(), playCommand(), refereeCommand()}; }

}  // namespace ttt::console
