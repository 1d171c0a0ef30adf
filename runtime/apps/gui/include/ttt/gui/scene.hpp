#pragma once

#include <optional>
#include <vector>

#include "ttt/session/session.hpp"

namespace ttt::gui {

/// What a board shows.
struct Scene {
  Position position{};
  std::optional<int> lastMove{};
  std::vector<session::CompletedLine> lines{};  ///< Oldest first.
  std::vector<MoveValue> values{};
  std::optional<int> hint{};
  bool acceptsMoves = false;
  bool hasLabels = true;
};

}  // namespace ttt::gui
