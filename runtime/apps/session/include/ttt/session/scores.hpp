#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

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

/// What one finished game adds to one score.
struct GameResult {
  std::uint64_t game = 0;  ///< Tells it from every other game, in any window.
  std::string score;
  Tally tally;

  bool operator==(const GameResult&) const = default;
};

/// Every score. The latest results are kept by their games, so that a game which ends in two
/// windows, or whose last link is opened again, still counts once.
struct Scores {
  static constexpr std::size_t kMostRecent = 500;

  std::map<std::string, Tally> older{};
  std::vector<GameResult> recent{};

  /// Two people have one score, whichever of them was player one.
  Tally tallyOf(const Settings& settings, const Names& names) const;
  bool isEmpty() const { return older.empty() && recent.empty(); }

  /// Does nothing if that game is counted already.
  void record(const GameResult& result);
  void add(const Scores& other);

  bool operator==(const Scores&) const = default;
};

}  // namespace ttt::session
