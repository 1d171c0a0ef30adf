#pragma once

#include <chrono>
#include <future>
#include <ostream>

namespace ttt::console {

/// Gives the result of `search`. If that takes more than a moment, `sign` says so meanwhile.
/// Ctrl-C keeps its default action, which ends the program at once.
template <class Search>
auto withThinkingSign(std::ostream* sign, Search search) {
  using namespace std::chrono_literals;
  if (sign == nullptr) return search();
  // Where no thread can be had, the search is deferred to get().
  auto result = std::async(std::launch::async | std::launch::deferred, search);
  if (result.wait_for(200ms) == std::future_status::timeout) {
    *sign << "Thinking..." << std::flush;
    while (result.wait_for(500ms) == std::future_status::timeout) *sign << '.' << std::flush;
    *sign << '\n';
  }
  return result.get();
}

}  // namespace ttt::console
