#include "ttt/session/review.hpp"

#include "game_record.hpp"
#include "json.hpp"
#include "ttt/checking/commands.hpp"
#include "ttt/console/drawing.hpp"
#include "ttt/console/thinking_sign.hpp"
#include "ttt/session/outlook.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/settings.hpp"

namespace ttt::checking {
namespace {

using session::Move;

// Layers are drawn and played by coordinates, so those go with a cell's number.
std::string nameOf(const Rules& rules, int cell) {
  return std::to_string(cell) +
         (rules.layers == 1 ? "" : " (" + console::coordinatesText(rules, cell) + ')');
}

class Review {
 public:
  explicit Review(const Rules& rules)
      : engine_(session::makeEngine(rules)),
        reviewer_(*engine_, [rules](int cell) { return nameOf(rules, cell); }) {}

  session::Engine& engine() const { return *engine_; }

  std::string json(std::span<const Move> game, std::size_t index) const {
    const Move& move = game[index];
    const MoveValue played = engine_->valueOf(move.position, move.cell);
    const std::vector<MoveValue> best = bestIn(move.position);
    const bool isDecided = played.value != 0 && !move.position.rules().countsLines();
    const auto continuation =
        isDecided ? session::continuationOf(*engine_, game, index) : std::vector<int>{};
    const std::string reason =
        reviewer_.isMistake(move) ? reviewer_.faultOf(move, continuation) : reviewer_.meritOf(move);
    Json json{{"ply", move.position.ply() + 1},
              {"board", move.position.toString()},
              {"side", jsonOf(move.position.sideToMove())},
              {"cell", move.cell},
              {"best", session::cellsOf(best)},
              {"value_before", best.front().value},
              {"value_after", played.value},
              {"reason", capitalised(reason) + '.'}};
    if (isDecided) json["continuation"] = continuation;
    return json.dump() + '\n';
  }

  /// Nothing for a move that keeps the result.
  std::string text(std::span<const Move> game, std::size_t index, bool colour) const {
    const Move& move = game[index];
    if (!reviewer_.isMistake(move)) return "";
    const session::Lesson lesson =
        reviewer_.lessonOf(game, index, session::cellsOf(bestIn(move.position)));
    return console::drawLesson(lesson, colour) + '\n' + wrapped(lesson.text()) +
           (lesson.continuation.empty() ? "" : wrapped(lesson.ending)) + '\n';
  }

  std::string ending(const Position& position) const {
    if (position.isOver()) return console::headlineOf(position, "") + '\n';
    return console::headlineOf(position,
                               session::outcomeOf(position.rules(), engine_->bestValue(position))) +
           '\n';
  }

 private:
  std::vector<MoveValue> bestIn(const Position& position) const {
    return session::bestOf(engine_->valuesOf(position));
  }

  std::unique_ptr<session::Engine> engine_;
  session::Reviewer reviewer_;
};

int runReview(const cli::CommandLine& line, const console::Terminal& terminal,
              BoardReader readBoard) {
  const session::Session game = replayOperands(line, readBoard);
  const Review review(game.position().rules());
  bool hasSpoken = false;
  for (std::size_t index = 0; index < game.moves().size(); ++index) {
    const std::string said = console::think(terminal, review.engine(), [&] {
      return line.has("json") ? review.json(game.moves(), index)
                              : review.text(game.moves(), index, terminal.colour);
    });
    hasSpoken = hasSpoken || !said.empty();
    terminal.out << said;
  }
  if (!hasSpoken) terminal.out << "No move changed the result.\n";
  if (!line.has("json"))
    terminal.out << console::think(terminal, review.engine(),
                                   [&] { return review.ending(game.position()); });
  return cli::kSuccess;
}

}  // namespace

console::Command reviewCommand(BoardReader readBoard) {
  return {"review",
          "CELL...",
          "name each move of a game that changed its result, and say why",
          {cli::Options{{"json", "", "one JSON object for every move"}} + cli::ruleOptions() +
               cli::Options{fromOption()},
           console::kAnyNumber},
          {"ttt review 0 4 8 2 6 3 7", "ttt review --from X---O---- C3 C1",
           "ttt review --json --rows 4 --columns 4 5 6 9"},
          [readBoard](const cli::CommandLine& line, const console::Terminal& terminal) {
            return runReview(line, terminal, readBoard);
          }};
}

}  // namespace ttt::checking
