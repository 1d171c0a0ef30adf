#pragma once

#include <cstdint>

#include "ttt/stop.hpp"

namespace ttt::threats {

/// Thrown through the search when it is told to stop.
struct Stopped {};

/// Counts the nodes that all budgets are measured in, and now and again asks whether to stop.
class Effort {
 public:
  std::uint64_t nodes() const { return nodes_; }

  /// Asks at once, too.
  void stopOn(const Stop& stop) {
    stop_ = stop;
    poll();
  }

  void spend(std::uint64_t nodes) {
    nodes_ += nodes;
    if (nodes_ >= nextPoll_) poll();
  }

 private:
  static constexpr std::uint64_t kNodesBetweenPolls = 4096;

  void poll() {
    nextPoll_ = nodes_ + kNodesBetweenPolls;
    if (stop_ && stop_()) throw Stopped();
  }

  Stop stop_;
  std::uint64_t nodes_ = 0;
  std::uint64_t nextPoll_ = 0;
};

}  // namespace ttt::threats
