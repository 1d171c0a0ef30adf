#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ttt/position.hpp"

// What is chosen before a game, and the names by which it is chosen.
namespace ttt::session {

struct Settings {
  Rules rules{};
  std::optional<Level> level = Level::VeryHard;  ///< None: two people play.
  Mark person = Mark::X;                         ///< The side of the person, or of player one.
  std::uint64_t seed = 0;
  bool alternates = false;  ///< The sides take turns to open a game.
  Marks from{};             ///< What stands on the board when a game starts.
  bool isByLink = false;    ///< The other person is a friend elsewhere. There is then no level.

  bool operator==(const Settings&) const = default;
};

Position startOf(const Settings& settings);

/// The first three are in the order of the levels.
const std::vector<std::pair<std::string, Level>>& levelNames();

}  // namespace ttt::session
