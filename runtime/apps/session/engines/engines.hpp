#pragma once

#include <optional>

#include "ttt/session/engine.hpp"

namespace ttt::session {

std::unique_ptr<Engine> makeTableEngine();
std::unique_ptr<Engine> makeCubeEngine();
std::unique_ptr<Engine> makeGridEngine(const Rules& rules);
std::unique_ptr<Engine> makeThreatsEngine(const Rules& rules);
/// For a game that no search can play. It knows only the moves that end the game.
std::unique_ptr<Engine> makeBlindEngine();

constexpr MoveValue unknownValue(int cell) { return {.cell = cell, .proof = Proof::None}; }

template <class Answer>
Answer unlessStopped(const std::optional<Answer>& answer) {
  if (!answer) throw Stopped();
  return *answer;
}

}  // namespace ttt::session
