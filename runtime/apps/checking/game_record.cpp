#include "game_record.hpp"

#include <algorithm>
#include <sstream>

#include "ttt/cli/text.hpp"
#include "ttt/console/drawing.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/settings.hpp"

namespace ttt::checking {
namespace {

struct WrittenMove {
  Mark side = Mark::Empty;  // if it is named
  std::string cell{};
};

std::vector<WrittenMove> movesIn(const std::vector<std::string>& operands) {
  std::string text;
  for (const std::string& operand : operands) text += operand + ' ';
  std::ranges::replace_if(
      text, [](char one) { return cli::holds(",[]", one); }, ' ');

  std::vector<WrittenMove> moves;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    const std::string lower = cli::lowerCase(word);
    const bool lacksCell = !moves.empty() && moves.back().cell.empty();
    // The window writes `B2 on layer 3`.
    const bool goesOn = !moves.empty() && (lower == "on" || lower == "layer" ||
                                           cli::lowerCase(moves.back().cell).ends_with("layer"));
    if (lacksCell) {
      moves.back().cell = word;
    } else if (goesOn) {
      moves.back().cell += ' ' + word;
    } else if (lower == "x" || lower == "o") {
      moves.push_back({lower == "x" ? Mark::X : Mark::O});
    } else {
      moves.push_back({.cell = word});
    }
  }
  return moves;
}

int cellNamed(const Rules& rules, const std::string& name) {
  for (int cell = 0; cell < rules.cells(); ++cell) {
    if (cli::lowerCase(name) == cli::lowerCase(session::labelOf(rules, cell))) return cell;
    if (rules.layers > 1 && name == console::coordinatesText(rules, cell)) return cell;
  }
  return cli::parseNumber<int>(name).value_or(-1);
}

// Nothing if the move can be made.
std::string faultIn(const WrittenMove& move, const Position& position) {
  const Rules& rules = position.rules();
  const std::string numbers = "from 0 to " + std::to_string(rules.cells() - 1);
  const int cell = cellNamed(rules, move.cell);
  if (position.isOver()) return "the game is already over";
  if (move.side == opponentOf(position.sideToMove())) {
    return std::string("it is ") + toChar(position.sideToMove()) + "'s turn";
  }
  if (cell < 0 || cell >= rules.cells()) {
    return cli::inQuotes(move.cell) + " is not a cell " + numbers + ", or a name such as " +
           session::labelOf(rules, rules.cells() / 2);
  }
  if (position.isLegal(cell)) return "";
  return "cell " + move.cell + " is taken; moves are cell numbers " + numbers +
         ", not rows and columns";
}

}  // namespace

session::Session replayOperands(const cli::CommandLine& line, BoardReader readBoard) {
  Rules rules = readGame(line);
  const std::vector<WrittenMove> moves = movesIn(line.operands());
  if (moves.empty()) throw cli::UsageError("give the cells of a game, such as 0 4 8 2");
  if (moves[0].side == Mark::O && !line.has("first") && !line.has("from")) rules.first = Mark::O;

  const Position start = readStart(line, rules, readBoard);
  session::Session game({.rules = start.rules(), .level = std::nullopt, .from = start.marks()});
  for (const WrittenMove& move : moves) {
    if (const std::string fault = faultIn(move, game.position()); !fault.empty()) {
      throw std::runtime_error("move " + std::to_string(game.position().ply() + 1) + ": " + fault);
    }
    game.play(cellNamed(start.rules(), move.cell));
  }
  return game;
}

}  // namespace ttt::checking
