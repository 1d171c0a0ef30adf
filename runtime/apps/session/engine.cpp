#include "ttt/session/engine.hpp"

#include "engines/engines.hpp"

namespace ttt::session {

std::vector<MoveValue> bestOf(const std::vector<MoveValue>& moves) {
  std::vector<MoveValue> best;
  for (const MoveValue& move : moves) {
    if (!best.empty() && move.rank() > best.front().rank()) best.clear();
    if (best.empty() || move.rank() == best.front().rank()) best.push_back(move);
  }
  return best;
}

std::vector<MoveValue> Engine::valuesOf(const Position& position) {
  std::vector<MoveValue> values;
  for (const int cell : position.legalMoves()) values.push_back(valueOf(position, cell));
  return values;
}

Engine& Engines::of(const Rules& rules) {
  const Rules game = rules.openedBy(Mark::X);
  for (const auto& [known, engine] : made_) {
    if (known == game) return *engine;
  }
  return *made_.emplace_back(game, game.isStandard() ? makeTableEngine() : makeCubeEngine()).second;
}

}  // namespace ttt::session
