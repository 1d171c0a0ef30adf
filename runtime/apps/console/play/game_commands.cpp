// The three commands that start a game.
#include "game_interaction.hpp"
#include "menu.hpp"
#include "ttt/console/commands.hpp"

namespace ttt::console {
namespace {

session::Session gameFromMenu(const cli::CommandLine& line, Prompter& prompter) {
  const session::Settings given = readSettings(line);
  prompter.out() << "** Welcome to Tic-Tac-Toe **\n";
  const session::Settings chosen = askFirstQuestions(prompter, given);
  prompter.out() << '\n';
  return session::Session(chosen);
}

session::Session gameFromOptions(const cli::CommandLine& line, Prompter& /*prompter*/) {
  const std::optional<session::Link> link = readOpenedGame(line);
  return link ? session::Session::opening(*link) : session::Session(readSettings(line));
}

session::Session gameForTwo(const cli::CommandLine& line, Prompter& prompter) {
  const session::Settings settings = readSettingsForTwo(line);
  prompter.out() << "Welcome! Tic-Tac-Toe is a two player game.\n";
  return session::Session(settings);
}

template <auto SetUp>
int interact(const cli::CommandLine& line, const Terminal& terminal) try {
  Prompter prompter(terminal);
  GameInteraction(terminal, prompter, SetUp(line, prompter)).run();
  return cli::kSuccess;
} catch (const Goodbye&) {
  return cli::kSuccess;
}

}  // namespace

Subcommands gameCommands() {
  return {
      {"",
       "",
       "choose a game from a menu",
       {{seedOption()}},
       {"ttt play --game cube --level hard", "ttt review 0 4 8 2 6 3 7", "ttt best X--XXOOO-",
        "ttt check --unbeatable answers.csv"},
       interact<gameFromMenu>},
      {"play",
       "",
       "play the computer, or a friend by sending links",
       {gameOptions(true)},
       {"ttt play --game 4x4x4 --level hard",
        "ttt play --rows 5 --columns 5 --in-a-row 4 --first alternate", "ttt play --level friend",
        "ttt play --open 'ttt.html#v=2&level=friend&seed=7&moves=4-0&end'"},
       interact<gameFromOptions>},
      {"referee",
       "",
       "two people play, and the computer referees",
       {gameOptions(false)},
       {"ttt referee --misere", "ttt referee --from X---O---X"},
       interact<gameForTwo>}};
}

}  // namespace ttt::console
