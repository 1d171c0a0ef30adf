#include "ttt/console/thinking_sign.hpp"

#include <chrono>
#include <future>

namespace ttt::console {

void showThinkingDuring(const Terminal& terminal, const std::function<void()>& work) {
  using namespace std::chrono_literals;
  // Where no thread can be had, the work is deferred to get().
  auto done = std::async(std::launch::async | std::launch::deferred, work);
  if (done.wait_for(200ms) == std::future_status::timeout) {
    terminal.err << "Thinking..." << std::flush;
    while (done.wait_for(500ms) == std::future_status::timeout) terminal.err << '.' << std::flush;
    terminal.err << '\n';
  }
  done.get();
}

}  // namespace ttt::console
