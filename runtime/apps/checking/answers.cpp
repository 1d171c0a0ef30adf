#include <array>
#include <utility>

#include "board_source.hpp"
#include "ttt/checking/commands.hpp"
#include "ttt/console/drawing.hpp"
#include "ttt/console/thinking_sign.hpp"
#include "ttt/json.hpp"
#include "ttt/settings.hpp"

namespace ttt::checking {
namespace {

int answerEach(const cli::CommandLine& line, const console::Terminal& terminal,
               BoardSource::OnRow answer) {
  readGame(line);  // refuses rules past the limits before any input is read
  BoardSource source(line, terminal, std::move(answer));
  source.readArguments(line.operands());
  return source.hasComplained() ? cli::kFailure : cli::kSuccess;
}

void addValue(const MoveValue& move, const Rules& rules, Json& object) {
  object.add("value", move.isProved() ? move.value : Json());
  if (!rules.countsLines()) object.add("plies", move.proof == Proof::Exact ? move.plies : Json());
}

Json analysisOf(const Position& position, const std::vector<MoveValue>& moves) {
  constexpr std::array kStatuses{"playing", "x-won", "o-won", "tie"};
  const Rules& rules = position.rules();
  Json analysis =
      Json::object({{"board", position.toString()},
                    {"status", kStatuses[static_cast<std::size_t>(position.status())]}});
  if (!moves.empty()) {
    analysis.add("to_move", std::string(1, toChar(position.sideToMove())));
    addValue(session::valueOfAll(moves), rules, analysis);
    analysis.add("best", Json::list(session::cellsOf(session::bestOf(moves))));
  }
  if (!rules.countsLines()) analysis.add("line", Json::list(membersOf(position.cellsInLines())));
  const auto jsonOfValue = [&](const MoveValue& move) {
    Json each = Json::object({{"cell", move.cell}});
    addValue(move, rules, each);
    return each;
  };
  if (!moves.empty()) analysis.add("moves", Json::list(moves, jsonOfValue));
  if (rules.countsLines()) {
    analysis.add("lines",
                 Json::object({{"X", position.lines(Mark::X)}, {"O", position.lines(Mark::O)}}));
  }
  return analysis;
}

int runBest(const cli::CommandLine& line, const console::Terminal& terminal) {
  const Level level = readLevel(line);
  const bool isSeeded = line.has("seed");
  session::Engines engines;
  Random seeds(readSeed(line));
  const auto choose = [&](session::Engine& engine, const Position& position) {
    if (level != Level::VeryHard) return engine.chooseMove(position, level, Random(seeds.next()));
    return engine.bestMove(position, Random(isSeeded && engine.searches() ? seeds.next() : 0));
  };
  // Straight to the buffer: formatted output would cost more than the lookup.
  std::streambuf& out = *terminal.out.rdbuf();
  return answerEach(line, terminal, [&](const reader::Reading& row) {
    if (!row.error.empty()) {
      terminal.out << "error\n";
    } else if (row.position.isOver()) {
      terminal.out << "none\n";
    } else {
      session::Engine& engine = engines.of(row.position.rules());
      const int cell =
          console::think(terminal, engine, [&] { return choose(engine, row.position); });
      if (cell >= 10) out.sputc(static_cast<char>('0' + cell / 10));
      out.sputc(static_cast<char>('0' + cell % 10));
      out.sputc('\n');
    }
  });
}

int runAnalyze(const cli::CommandLine& line, const console::Terminal& terminal) {
  const bool wantsJson = line.has("json");
  session::Engines engines;
  bool isFirst = true;
  return answerEach(line, terminal, [&](const reader::Reading& row) {
    if (!wantsJson && !std::exchange(isFirst, false)) terminal.out << '\n';
    if (!row.error.empty()) {
      const Json error = Json::object({{"status", "error"}, {"error", row.error}});
      terminal.out << (wantsJson ? error.text() : "error") << '\n';
      return;
    }
    session::Engine& engine = engines.of(row.position.rules());
    const auto moves =
        console::think(terminal, engine, [&] { return engine.valuesOf(row.position); });
    if (wantsJson) {
      terminal.out << analysisOf(row.position, moves).text() << '\n';
    } else {
      terminal.out << console::drawAnalysis(row.position, moves, terminal.colour);
    }
  });
}

}  // namespace

console::Subcommand bestCommand() {
  return {"best",
          "[BOARD...]",
          "print a move for each board: a cell, none or error",
          {cli::Options{levelOption(), seedOption()} + readingOptions(false), console::kAnyNumber,
           true},
          {"ttt best X--XXOOO-", "ttt best --level easy --first o <boards.txt"},
          runBest};
}

console::Subcommand analyzeCommand() {
  return {"analyze",
          "[BOARD...]",
          "print the value of each board and of every move",
          {cli::Options{{"json", "", "one JSON object a line"}} + readingOptions(false),
           console::kAnyNumber, true},
          {"ttt analyze --json X../.O./..X",
           "ttt analyze --rows 4 --columns 4 --misere X----O----------"},
          runAnalyze};
}

}  // namespace ttt::checking
