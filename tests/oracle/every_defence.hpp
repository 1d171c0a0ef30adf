#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

// Plays an opener against every defence, in a game that the first line wins. It shares no code with
// the product, and does no search: it only asks for moves, and sees how each game ends.
namespace oracle {

/// Bit c stands for cell c, which is `(layer * rows + row) * columns + column`.
using CellSet = std::uint64_t;

struct LineGame {
  int layers = 1;
  int rows = 3;
  int columns = 3;
  int inARow = 3;

  int cells() const { return layers * rows * columns; }
  std::vector<CellSet> lines() const;

  /// Ways to rearrange the cells that take every line to a line. Each gives the new place of a
  /// cell.
  std::vector<std::vector<int>> symmetries() const;
};

/// Gives the opener's cell. Its answer must depend on the position alone, because a position that
/// two orders of moves lead to is walked only once.
using Opener = std::function<int(CellSet own, CellSet defenders)>;

/// With the defaults, every game is played to its end. Each shortcut trusts the opener in one way,
/// and tests that trust as it goes.
struct Walk {
  /// The opener completes a line whenever it can. Then, when it threatens to, every reply but the
  /// block loses at once. So only the block is walked, and one other reply as the test.
  bool trustsWinInOne = false;

  /// The opener answers a position's image with its answer's image. Then the games from the two are
  /// images of each other, and end alike. So only one is walked. As the test, an image is asked
  /// after every move that threatens no line, and after one in 16 of the others.
  bool trustsSymmetry = false;

  /// The defender's first two moves put each game in one of `parts` parts. Only `part` is walked.
  unsigned part = 0;
  unsigned parts = 1;
};

struct WalkReport {
  std::string fault;      ///< Why a game was not won, or "" if all were.
  std::vector<int> game;  ///< The cells of that game, up to the fault.
  std::uint64_t questions = 0;
  std::uint64_t quietPositions = 0;  ///< Those in which the opener's move threatened no line.
  int longestGame = 0;

  std::string text() const;
};

/// Stops at the first fault.
WalkReport playEveryDefence(const LineGame& game, const Opener& opener, const Walk& walk = {});

}  // namespace oracle
