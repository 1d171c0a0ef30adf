#include "ttt/session/review.hpp"

#include <algorithm>
#include <sstream>

#include "command.hpp"
#include "drawing.hpp"
#include "json.hpp"
#include "thinking_sign.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/settings.hpp"

namespace ttt::console {
namespace {

using session::Move;

// Layers are drawn and played by coordinates, so those go with a cell's number.
std::string nameOf(const Rules& rules, int cell) {
  return std::to_string(cell) +
         (rules.layers == 1 ? "" : " (" + coordinatesText(rules, cell) + ')');
}

int cellNamed(const Rules& rules, const std::string& word) {
  for (int cell = 0; rules.layers > 1 && cell < rules.cells(); ++cell) {
    if (word == coordinatesText(rules, cell)) return cell;
  }
  return cli::parseNumber<int>(word).value_or(-1);
}

// An operand may hold several cells, parted by commas or spaces.
session::Session replay(const Rules& rules, const std::vector<std::string>& operands) {
  session::Session game({rules, std::nullopt});
  for (std::string operand : operands) {
    std::ranges::replace(operand, ',', ' ');
    std::istringstream words(operand);
    for (std::string word; words >> word;) {
      const int cell = cellNamed(rules, word);
      if (game.play(cell)) continue;
      std::string cause = "cell " + word + " is taken";
      if (cell < 0 || cell >= rules.cells())
        cause =
            cli::inQuotes(word) + " is not a cell from 0 to " + std::to_string(rules.cells() - 1);
      if (game.position().isOver()) cause = "the game is already over";
      throw std::runtime_error("move " + std::to_string(game.position().ply() + 1) + ": " + cause);
    }
  }
  if (game.position().ply() == 0)
    throw cli::UsageError("give the cells of a game, such as 0 4 8 2");
  return game;
}

class Review {
 public:
  explicit Review(const Rules& rules)
      : engine_(session::makeEngine(rules)),
        reviewer_(*engine_, [rules](int cell) { return nameOf(rules, cell); }) {}

  session::Engine& engine() const { return *engine_; }

  std::string json(const Move& move) const {
    const MoveValue played = engine_->valueOf(move.position, move.cell);
    const std::vector<MoveValue> best = bestIn(move.position);
    const std::string reason =
        changesResult(move) ? reviewer_.faultOf(move) : reviewer_.meritOf(move);
    const Json json{{"ply", move.position.ply() + 1},
                    {"board", move.position.toString()},
                    {"side", jsonOf(move.position.sideToMove())},
                    {"cell", move.cell},
                    {"best", session::cellsOf(best)},
                    {"value_before", best.front().value},
                    {"value_after", played.value},
                    {"reason", capitalised(reason) + '.'}};
    return json.dump() + '\n';
  }

  /// Nothing for a move that keeps the result.
  std::string text(const Move& move, bool colour) const {
    if (!changesResult(move)) return "";
    return drawBoard(move.position.after(move.cell), move.cell, colour) + '\n' +
           wrapped(reviewer_.lessonOf(move, session::cellsOf(bestIn(move.position)))) + '\n';
  }

  std::string ending(const Position& position) const {
    if (position.isOver()) return headlineOf(position, "") + '\n';
    return headlineOf(position,
                      session::outcomeOf(position.rules(), engine_->bestValue(position))) +
           '\n';
  }

 private:
  std::vector<MoveValue> bestIn(const Position& position) const {
    return session::bestOf(engine_->valuesOf(position));
  }

  bool changesResult(const Move& move) const {
    return engine_->valueOf(move.position, move.cell).result() !=
           engine_->bestValue(move.position).result();
  }

  std::unique_ptr<session::Engine> engine_;
  session::Reviewer reviewer_;
};

int runReview(const cli::CommandLine& line, const Terminal& terminal) {
  const session::Session game = replay(readGame(line), line.operands());
  const Review review(game.position().rules());
  bool hasSpoken = false;
  for (const Move& move : game.moves()) {
    const std::string said = think(terminal, review.engine(), [&] {
      return line.has("json") ? review.json(move) : review.text(move, terminal.colour);
    });
    hasSpoken = hasSpoken || !said.empty();
    terminal.out << said;
  }
  if (!hasSpoken) terminal.out << "No move changed the result.\n";
  if (!line.has("json"))
    terminal.out << think(terminal, review.engine(),
                          [&] { return review.ending(game.position()); });
  return cli::kSuccess;
}

}  // namespace

Command reviewCommand() {
  return {"review",
          "CELL...",
          "name each move of a game that changed its result, and say why",
          {cli::Options{{"json", "", "one JSON object for every move"}} + cli::ruleOptions(),
           kAnyNumber},
          {"ttt review 0 4 8 2 6 3 7", "ttt review --json --rows 4 --columns 4 5 6 9"},
          runReview};
}

}  // namespace ttt::console
