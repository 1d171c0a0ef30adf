#pragma once

#include <chrono>
#include <future>

#include "ttt/console/terminal.hpp"
#include "ttt/session/engine.hpp"

namespace ttt::console {

/// Gives the result of `search`, a question to `engine`. Earlier output is not kept waiting, and a
/// terminal is told if it takes more than a moment. Ctrl-C ends the program at once, by default.
template <class Search>
auto think(const Terminal& terminal, const session::Engine& engine, Search search) {
  using namespace std::chrono_literals;
  if (engine.searches()) terminal.out.flush();
  if (!engine.searches() || !terminal.errIsTerminal) return search();
  // Where no thread can be had, the search is deferred to get().
  auto result = std::async(std::launch::async | std::launch::deferred, search);
  if (result.wait_for(200ms) == std::future_status::timeout) {
    terminal.err << "Thinking..." << std::flush;
    while (result.wait_for(500ms) == std::future_status::timeout) terminal.err << '.' << std::flush;
    terminal.err << '\n';
  }
  return result.get();
}

}  // namespace ttt::console
