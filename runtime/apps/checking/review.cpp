#include "ttt/console/review.hpp"

#include "game_record.hpp"
#include "ttt/checking/commands.hpp"
#include "ttt/console/thinking_sign.hpp"
#include "ttt/json.hpp"
#include "ttt/session/outlook.hpp"
#include "ttt/settings.hpp"

namespace ttt::checking {
namespace {

Json valueIfProved(const MoveValue& move) { return move.isProved() ? move.value : Json(); }

// Programs read it, so its cells count from 0 however the game was written.
std::string jsonOfMove(session::Engine& engine, std::span<const session::Move> game,
                       std::size_t index) {
  const session::Move& move = game[index];
  const Rules& rules = move.position.rules();
  const session::Reviewer reviewer(engine, [&rules](int cell) {
    return console::nameOfCell(rules, cell, console::CellNaming::FromZero);
  });
  const MoveValue played = engine.valueOf(move.position, move.cell);
  const std::vector<MoveValue> all = engine.valuesOf(move.position);
  const bool isDecided = played.value != 0 && !rules.countsLines();
  const auto continuation =
      isDecided ? session::continuationOf(engine, game, index) : std::vector<int>{};
  const std::string reason =
      reviewer.isMistake(move) ? reviewer.faultOf(move, continuation) : reviewer.meritOf(move);
  Json json = Json::object({{"ply", move.position.ply() + 1},
                            {"board", move.position.toString()},
                            {"side", std::string(1, toChar(move.position.sideToMove()))},
                            {"cell", move.cell},
                            {"best", Json::list(session::cellsOf(session::bestOf(all)))},
                            {"value_before", valueIfProved(session::valueOfAll(all))},
                            {"value_after", valueIfProved(played)},
                            {"reason", capitalised(reason) + '.'}});
  if (isDecided) json.add("continuation", Json::list(continuation));
  return json.text() + '\n';
}

int runReview(const cli::CommandLine& line, const console::Terminal& terminal) {
  const std::optional<session::Link> link = readOpenedGame(line);
  if (link && !line.operands().empty())
    throw cli::UsageError("--open cannot go with moves, which the link holds");
  const GameRecord record =
      link ? GameRecord{session::Session::opening(*link), numberingOf(line)} : replayOperands(line);
  const auto engine = session::makeEngine(record.game.position().rules());
  if (!line.has("json")) {
    console::writeReview(terminal, *engine, record.game, record.notation);
    return cli::kSuccess;
  }
  for (std::size_t index = 0; index < record.game.moves().size(); ++index) {
    terminal.out << console::think(terminal, *engine,
                                   [&] { return jsonOfMove(*engine, record.game.moves(), index); });
  }
  return cli::kSuccess;
}

}  // namespace

console::Subcommand reviewCommand() {
  return {"review",
          "CELL...",
          "name each move of a game that changed its result, and say why",
          {cli::Options{{"json", "", "one JSON object for every move"},
                        {"one-based", "", "cells count from 1, except in the JSON"}} +
               cli::ruleOptions() + cli::Options{fromOption(), openOption()},
           console::kAnyNumber},
          {"ttt review 0 4 8 2 6 3 7", "ttt review 1. a1 b2 2. c3 c1",
           "ttt review --from X---O---- C3 C1", "ttt review --open 'ttt.html#moves=0-4-8-2'",
           "ttt review --json --rows 4 --columns 4 5 6 9"},
          runReview};
}

}  // namespace ttt::checking
