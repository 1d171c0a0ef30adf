#pragma once

#include "search/board.hpp"
#include "search/effort.hpp"
#include "search/runs.hpp"
#include "search/symmetries.hpp"

namespace ttt::threats {

/// What every search of one game works with. Its parts refer to each other, so it stays in place.
struct Tools {
  explicit Tools(const Rules& rules) : lines(rules), symmetries(rules), runs(lines, effort) {}
  Tools(const Tools&) = delete;
  Tools& operator=(const Tools&) = delete;

  Lines lines;
  Symmetries symmetries;
  Effort effort;
  RunSearch runs;
};

}  // namespace ttt::threats
