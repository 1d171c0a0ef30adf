#include "ttt/session/engine.hpp"

#include <algorithm>
#include <functional>

#include "engines/engines.hpp"
#include "ttt/games.hpp"

namespace ttt::session {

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
  const bool areProved = std::all_of(moves.begin(), moves.end(), std::mem_fn(&MoveValue::isProved));
  return best.value > 0 || areProved ? best : unknownValue(best.cell);
}

std::vector<int> cellsOf(const std::vector<MoveValue>& moves) {
  std::vector<int> cells(moves.size());
  std::transform(moves.begin(), moves.end(), cells.begin(), std::mem_fn(&MoveValue::cell));
  return cells;
}

MoveValue Engine::bestValue(const Position& position) {
  const MoveValue best = valueOf(position, bestMove(position, Random(0)));
  // Beside a proved tie, an unknown move might win.
  const bool isTie = best.isProved() && best.value == 0;
  const bool needsAll = isTie && searches() && !games::isExact(position.rules());
  return needsAll ? valueOfAll(valuesOf(position)) : best;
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
