#include "ttt/console/commands.hpp"

#include <algorithm>
#include <limits>

#include "data_commands.hpp"
#include "game_interaction.hpp"
#include "ttt/settings.hpp"

namespace ttt::console {
namespace {

using cli::CommandLine;

constexpr std::string_view kHelp = R"(Usage: ttt [COMMAND] [OPTION...]
Plays tic-tac-toe on 3x3 and 3x3x3, and answers questions about boards.

  ttt [--seed N]                choose a game from a menu
  ttt play [--game G] [--level L] [--mark x|o] [--seed N]
                                play the computer (default: classic, very-hard, x)
  ttt referee [--game G]        two people play, and the computer referees
  ttt best [--level L] [--seed N] [BOARD...]
                                print a move for each board: a cell, none or error
  ttt analyze [--json] [BOARD...]
                                print the value of each board and of every move
  ttt check [--result-only] [--one-based] [FILE]
                                grade rows of board,move

  --game G        classic (3x3) or cube (3x3x3, most lines wins)
  --level L       easy, hard or very-hard, or 1, 2 or 3
  --seed N        the same seed and the same moves give the same game
  --json          one JSON object a line
  --result-only   accept any move that keeps the result
  --one-based     moves are numbered from 1
  -h, --help      show this text
  --version       show the version

A board is 9 or 27 characters of X, O and -, row by row; most other spellings
work too. Cells are numbered from 0. X moves first. Given no BOARD or FILE,
a command reads standard input.

Examples:
  ttt play --game cube --level hard
  ttt best X--XXOOO-
  ttt analyze --json X../.O./..X
  ttt check answers.csv

Exit status: 0 success, 1 bad data, failed check or I/O error, 2 wrong usage.
)";

// `--OXXO--X` is a board, even with a slip in it. An option's name has letters that no board has.
bool isBoard(std::string_view word) {
  if (!word.starts_with('-') || word.size() <= 2) return false;
  const auto isForeign = [](char letter) {
    return letter >= 'a' && letter <= 'z' &&
           std::string_view("xobe").find(letter) == std::string_view::npos;
  };
  const std::string_view name = word.substr(0, word.find_first_of(",;/| \t="));
  return std::ranges::count_if(name, isForeign) < 2;
}

struct Command {
  std::string_view name;
  cli::Syntax syntax;
  int (*run)(const CommandLine&, const Terminal&);
};

template <void (GameInteraction::*Dialogue)(session::Settings)>
int interact(const CommandLine& line, const Terminal& terminal) try {
  GameInteraction interaction(terminal);
  (interaction.*Dialogue)(readSettings(line));
  return cli::kSuccess;
} catch (const Goodbye&) {
  return cli::kSuccess;
}

const std::vector<Command>& commands() {
  constexpr std::size_t kAny = std::numeric_limits<std::size_t>::max();
  static const std::vector<Command> kCommands{
      {"", {{}, {"seed"}}, interact<&GameInteraction::menu>},
      {"play", {{}, {"game", "level", "mark", "seed"}}, interact<&GameInteraction::play>},
      {"referee", {{}, {"game"}}, interact<&GameInteraction::referee>},
      {"best", {{}, {"level", "seed"}, kAny, isBoard}, runBest},
      {"analyze", {{"json"}, {}, kAny, isBoard}, runAnalyze},
      {"check", {{"result-only", "one-based"}, {}, 1}, runCheck}};
  return kCommands;
}

}  // namespace

int runCommand(const cli::Arguments& arguments, const Terminal& terminal) {
  const bool isNamed = !arguments.empty() && !arguments[0].starts_with('-');
  const std::string name = isNamed ? arguments[0] : "";
  const auto command = std::ranges::find(commands(), name, &Command::name);
  if (command == commands().end()) {
    throw cli::UsageError("there is no command " + cli::inQuotes(name) +
                          "; there are play, referee, best, analyze and check");
  }
  const CommandLine line({arguments.begin() + (isNamed ? 1 : 0), arguments.end()}, command->syntax);
  if (line.answerInquiry("ttt", kHelp, terminal.out)) return cli::kSuccess;
  return command->run(line, terminal);
}

}  // namespace ttt::console
