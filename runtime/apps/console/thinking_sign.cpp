#include "ttt/console/thinking_sign.hpp"

#include <chrono>
#include <future>
#include <string_view>

namespace ttt::console {

void showThinkingDuring(const Terminal& terminal, const std::function<void()>& work) {
  using namespace std::chrono_literals;
  // Where no thread can be had, the work is deferred to get().
  auto done = std::async(std::launch::async | std::launch::deferred, work);
  if (done.wait_for(200ms) == std::future_status::timeout) {
    constexpr std::string_view kSign = "Thinking...";
    terminal.err << kSign << std::flush;
    done.wait();
    // It is rubbed out, as a screen may have no row to spare.
    for (std::size_t left = kSign.size(); left > 0; --left) terminal.err << "\b \b";
  }
  done.get();
}

}  // namespace ttt::console
