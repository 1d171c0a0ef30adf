#include "ttt/session/engine.hpp"

#include <stdexcept>

#include "classic_play.hpp"
#include "ttt/cube/casual.hpp"
#include "ttt/game.hpp"

namespace ttt::session {
namespace {

template <class Answer>
Answer unstopped(const std::optional<Answer>& answer) {
  if (!answer) throw std::logic_error("the engine was asked about a finished game");
  return *answer;
}

}  // namespace

std::vector<MoveValue> bestOf(const std::vector<MoveValue>& moves) {
  std::vector<MoveValue> best;
  for (const MoveValue& move : moves) {
    if (!best.empty() && move.rank() > best.front().rank()) best.clear();
    if (best.empty() || move.rank() == best.front().rank()) best.push_back(move);
  }
  return best;
}

std::optional<int> Engine::chooseMove(const Position& position, Level level, Random random,
                                      const std::stop_token& stop) {
  if (!position.isCube()) return classicMove(position.asBoard(), level, random);
  if (level == Level::Easy) return cube::easyMove(position.asCube(), random);
  if (level == Level::Hard) return cube::hardMove(position.asCube(), random);
  return solver_.bestMove(position.asCube(), random, stop);
}

std::optional<MoveValue> Engine::valueOf(const Position& position, int cell,
                                         const std::stop_token& stop) {
  if (!position.isCube()) return classicValue(position.asBoard(), cell);
  const auto reply = solver_.margin(position.asCube().after(cell), stop);
  return reply ? std::optional(MoveValue{cell, -*reply}) : std::nullopt;
}

int Engine::chooseMove(const Position& position, Level level, Random random) {
  return unstopped(chooseMove(position, level, random, {}));
}

MoveValue Engine::valueOf(const Position& position, int cell) {
  return unstopped(valueOf(position, cell, {}));
}

std::vector<MoveValue> Engine::valuesOf(const Position& position) {
  std::vector<MoveValue> values;
  for (const int cell : position.legalMoves()) values.push_back(valueOf(position, cell));
  return values;
}

int Engine::bestMove(const Position& position) {
  if (!position.isCube()) return Dictionary{}.getBestMove(position.asBoard());
  return unstopped(solver_.bestMove(position.asCube()));
}

}  // namespace ttt::session
