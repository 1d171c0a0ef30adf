// The three commands that start a game.
#include "game_interaction.hpp"
#include "menu.hpp"
#include "ttt/console/commands.hpp"

namespace ttt::console {
namespace {

void playFromMenu(const Terminal& terminal, Prompter& prompter, session::Settings settings) {
  terminal.out << "** Welcome to Tic-Tac-Toe **\n";
  const auto chosen = askFirstQuestions(prompter, settings);
  if (!chosen) return;
  terminal.out << '\n';
  GameInteraction(terminal, prompter, *chosen).run();
}

void playComputer(const Terminal& terminal, Prompter& prompter, session::Settings settings) {
  GameInteraction(terminal, prompter, settings).run();
}

void refereeGames(const Terminal& terminal, Prompter& prompter, session::Settings settings) {
  settings.level.reset();
  terminal.out << "Welcome! Tic-Tac-Toe is a two player game.\n";
  GameInteraction(terminal, prompter, settings).run();
}

auto interact(void (*conversation)(const Terminal&, Prompter&, session::Settings),
              BoardReader readBoard) {
  return [=](const cli::CommandLine& line, const Terminal& terminal) {
    try {
      Prompter prompter(terminal);
      conversation(terminal, prompter, readSettings(line, readBoard));
      return cli::kSuccess;
    } catch (const Goodbye&) {
      return cli::kSuccess;
    }
  };
}

Command menuCommand(BoardReader readBoard) {
  return {"",
          "",
          "choose a game from a menu",
          {{seedOption()}},
          {"ttt play --game cube --level hard", "ttt review 0 4 8 2 6 3 7", "ttt best X--XXOOO-",
           "ttt check --unbeatable answers.csv"},
          interact(playFromMenu, readBoard)};
}

Command playCommand(BoardReader readBoard) {
  return {"play",
          "",
          "play the computer",
          {gameOptions(true)},
          {"ttt play --game cube --level hard",
           "ttt play --rows 5 --columns 5 --in-a-row 4 --first alternate"},
          interact(playComputer, readBoard)};
}

Command refereeCommand(BoardReader readBoard) {
  return {"referee",
          "",
          "two people play, and the computer referees",
          {gameOptions(false)},
          {"ttt referee --misere", "ttt referee --from X---O---X"},
          interact(refereeGames, readBoard)};
}

}  // namespace

Commands gameCommands(BoardReader readBoard) {
  return {menuCommand(readBoard), playCommand(readBoard), refereeCommand(readBoard)};
}

}  // namespace ttt::console
