#include "answers.hpp"

#include <array>
#include <utility>

#include "board_source.hpp"
#include "drawing.hpp"
#include "ttt/session/options.hpp"

namespace ttt::console {
namespace {

using session::MoveValue;
using session::Position;

int answerEach(const cli::CommandLine& line, const Terminal& terminal, BoardSource::OnRow answer) {
  BoardSource source(terminal, std::move(answer));
  source.readArguments(line.operands());
  return source.hasComplained() ? cli::kFailure : cli::kSuccess;
}

void writeJson(const Position& position, const std::vector<MoveValue>& moves, std::ostream& out) {
  constexpr std::array kStatuses{"playing", "x-won", "o-won", "tie"};
  const auto writeValue = [&](const MoveValue& move) {
    out << R"("value":)" << move.value;
    if (!position.isCube()) out << R"(,"plies":)" << move.plies;
  };
  out << R"({"board":")" << position.toString() << R"(","status":")"
      << kStatuses[static_cast<std::size_t>(position.status())] << '"';
  if (!moves.empty()) {
    const std::vector<MoveValue> best = session::bestOf(moves);
    out << R"(,"to_move":")" << toChar(position.sideToMove()) << R"(",)";
    writeValue(best.front());
    for (const MoveValue& move : best)
      out << (&move == best.data() ? R"(,"best":[)" : ",") << move.cell;
    for (const MoveValue& move : moves) {
      out << (&move == moves.data() ? R"(],"moves":[)" : "},") << R"({"cell":)" << move.cell << ',';
      writeValue(move);
    }
    out << "}]";
  }
  if (position.isCube()) {
    out << R"(,"lines":{"X":)" << position.lines(Mark::X) << R"(,"O":)" << position.lines(Mark::O)
        << '}';
  }
  out << "}\n";
}

}  // namespace

int runBest(const cli::CommandLine& line, const Terminal& terminal) {
  const session::Settings settings = session::readSettings(line);
  const session::Level level = settings.level.value_or(session::Level::VeryHard);
  const bool isSeeded = line.has("seed");
  session::Engine engine;
  Random seeds(settings.seed);
  const auto choose = [&](const Position& position) {
    const bool varies = level != session::Level::VeryHard || (isSeeded && position.isCube());
    return varies ? engine.chooseMove(position, level, Random(seeds.next()))
                  : engine.bestMove(position);
  };
  // Straight to the buffer: formatted output would cost more than the lookup.
  std::streambuf& out = *terminal.out.rdbuf();
  return answerEach(line, terminal, [&](const reader::Row& row) {
    if (!row.error.empty()) {
      terminal.out << "error\n";
    } else if (row.position.isOver()) {
      terminal.out << "none\n";
    } else {
      const int cell = think(terminal, row.position, [&] { return choose(row.position); });
      if (cell >= 10) out.sputc(static_cast<char>('0' + cell / 10));
      out.sputc(static_cast<char>('0' + cell % 10));
      out.sputc('\n');
    }
  });
}

int runAnalyze(const cli::CommandLine& line, const Terminal& terminal) {
  const bool wantsJson = line.has("json");
  session::Engine engine;
  bool isFirst = true;
  return answerEach(line, terminal, [&](const reader::Row& row) {
    if (!wantsJson && !std::exchange(isFirst, false)) terminal.out << '\n';
    if (!row.error.empty()) {
      terminal.out << (wantsJson
                           ? R"({"status":"error","error":)" + cli::jsonString(row.error) + "}\n"
                           : "error\n");
      return;
    }
    const auto moves = think(terminal, row.position, [&] { return engine.valuesOf(row.position); });
    if (wantsJson) {
      writeJson(row.position, moves, terminal.out);
    } else {
      terminal.out << drawAnalysis(row.position, moves, terminal.colour);
    }
  });
}

}  // namespace ttt::console
