#include "ttt/session/engine.hpp"

#include <algorithm>

#include "engines/engines.hpp"
#include "ttt/games.hpp"

namespace ttt::session {
namespace {

// Another move may win sooner than is known, unless that would have to be at once.
MoveValue perhapsNotFastest(MoveValue win) {
  constexpr int kWinNextMove = 3;
  if (win.plies > kWinNextMove) win.proof = Proof::Result;
  return win;
}

}  // namespace

std::vector<MoveValue> bestOf(const std::vector<MoveValue>& moves) {
  // An unknown move comes between a tie and the slowest loss.
  const auto rankOf = [](const MoveValue& move) { return move.isProved() ? 2 * move.rank() : -1; };
  std::vector<MoveValue> best;
  for (const MoveValue& move : moves) {
    if (!best.empty() && rankOf(move) > rankOf(best.front())) best.clear();
    if (best.empty() || rankOf(move) == rankOf(best.front())) best.push_back(move);
  }
  return best;
}

MoveValue valueOfAll(const std::vector<MoveValue>& moves) {
  const MoveValue best = bestOf(moves).front();
  Proof least = Proof::Exact;
  for (const MoveValue& move : moves) least = std::min(least, move.proof);
  if (best.value > 0) return least == Proof::Exact ? best : perhapsNotFastest(best);
  return least == Proof::None ? unknownValue(best.cell) : best;
}

std::vector<int> cellsOf(const std::vector<MoveValue>& moves) {
  std::vector<int> cells(moves.size());
  std::transform(moves.begin(), moves.end(), cells.begin(), std::mem_fn(&MoveValue::cell));
  return cells;
}

MoveValue Engine::bestValue(const Position& position) {
  const MoveValue best = valueOf(position, bestMove(position, Random(0)));
  if (!best.isProved() || games::isExact(position.rules())) return best;
  if (best.value > 0) return perhapsNotFastest(best);
  // The best move loses only if all do. But beside a tie, an unknown move might win.
  return best.value < 0 ? best : valueOfAll(valuesOf(position));
}

std::vector<MoveValue> Engine::valuesOf(const Position& position) {
  std::vector<MoveValue> values;
  for (const int cell : position.legalMoves()) values.push_back(valueOf(position, cell));
  return values;
}

std::unique_ptr<Engine> makeEngine(const Rules& rules) {
  switch (games::searchFor(rules)) {
    case games::Search::Table: return makeTableEngine();
    case games::Search::Grid: return makeGridEngine(rules);
    case games::Search::Cube: return makeCubeEngine();
    case games::Search::Threats: return makeThreatsEngine(rules);
    default: return makeBlindEngine();
  }
}

Engine& Engines::of(const Rules& rules) {
  const Rules game = rules.openedBy(Mark::X);
  for (const auto& [known, engine] : made_) {
    if (known == game) return *engine;
  }
  return *made_.emplace_back(game, makeEngine(game)).second;
}

}  // namespace ttt::session
