#pragma once

#include <array>
#include <map>
#include <string>

#include "ttt/session/settings.hpp"

namespace ttt::session {

/// From the side of the person, or of player one.
struct Tally {
  int wins = 0;
  int losses = 0;
  int ties = 0;

  /// What a finished game adds for that side.
  static Tally of(Mark side, const Position& end);

  Tally& operator+=(const Tally& other);
  /// Stops at none, as the score may have been cleared since.
  Tally& operator-=(const Tally& other);
  bool operator==(const Tally&) const = default;
};

/// Player one's, then player two's.
using Names = std::array<std::string, 2>;

/// Each kind of game has one score against the computer, one against friends by link, and one for
/// each pair of names. This names one, such as "3x3/3/wins/computer" or "3x3/3/wins/two/Ann/Bo".
/// The names are stored, so they must not change.
std::string scoreNameOf(const Settings& settings, const Names& names = {});
/// "/Ann/Bo", with no space in it, or nothing if neither has a name.
std::string nameOfPair(const Names& names);

/// Every score, by its name.
using Scores = std::map<std::string, Tally>;

/// Two people have one score, whichever of them was player one.
Tally tallyIn(const Scores& scores, const Settings& settings, const Names& names = {});

}  // namespace ttt::session
