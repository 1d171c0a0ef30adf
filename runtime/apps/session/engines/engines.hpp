#pragma once

#include <optional>

#include "ttt/session/engine.hpp"

namespace ttt::session {

std::unique_ptr<Engine> makeTableEngine();
std::unique_ptr<Engine> makeCubeEngine();
std::unique_ptr<Engine> makeGridEngine(const Rules& rules);

template <class Answer>
Answer unlessStopped(const std::optional<Answer>& answer) {
  if (!answer) throw Stopped();
  return *answer;
}

}  // namespace ttt::session
