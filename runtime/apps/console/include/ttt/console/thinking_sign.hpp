#pragma once

#include <functional>
#include <optional>

#include "ttt/console/terminal.hpp"
#include "ttt/session/engine.hpp"

namespace ttt::console {

/// Runs `work`, and writes "Thinking..." to standard error if it takes more than a moment.
void showThinkingDuring(const Terminal& terminal, const std::function<void()>& work);

/// Gives the result of `search`, a question to `engine`. Earlier output is not kept waiting, and a
/// terminal is told if it takes more than a moment. Ctrl-C ends the program at once, by default.
template <class Search>
auto think(const Terminal& terminal, const session::Engine& engine, Search search) {
  if (engine.searches()) terminal.out.flush();
  if (!engine.searches() || !terminal.errIsTerminal) return search();
  std::optional<decltype(search())> result;
  showThinkingDuring(terminal, [&] { result.emplace(search()); });
  return std::move(result).value();
}

}  // namespace ttt::console
