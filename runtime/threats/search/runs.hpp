#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/board.hpp"
#include "search/effort.hpp"

namespace ttt::threats {

/// In moves of the attacker, the one that completes the line included.
inline constexpr int kLongestRun = 12;

/// A win in which each move of the attacker threatens to complete a line, so that the defender has
/// one reply, until a move threatens two: a fork.
struct Run {
  int moves = 0;
  std::array<std::uint8_t, 2 * kLongestRun> cells{};  ///< Of both sides in turn.

  int plies() const { return 2 * moves - 1; }
};

/// Which runs to look for.
struct Reach {
  int moves = kLongestRun;
  /// How many threats may be on lines that the threat before did not prepare. Most of a search
  /// goes on mixing such unrelated threats, and few runs need many.
  int asides = kLongestRun;
  /// Where it gives up. Up to four moves, or on 12 empty cells, no search is as large as this.
  std::uint64_t nodes = 200'000;
};

/// The replies that stop every run that was found, and the longest run after any other reply.
struct Defences {
  Cells cells = 0;
  int longestRun = 0;
};

/// Finds runs by a depth-first search.
class RunSearch {
 public:
  RunSearch(const Lines& lines, Effort& effort);

  /// A run for the mover.
  std::optional<Run> find(const Board& board, Reach reach);
  std::optional<Run> findShortest(const Board& board, Reach reach = {});

  /// Nothing if the mover could even pass, or can win at once.
  std::optional<Defences> defences(const Board& board, Reach reach);

 private:
  struct Step;

  bool extend(const Step& step);
  bool tryThreat(const Step& step, Cells cell, Cells block, int asides);
  bool isNew(const Board& board);
  bool findFork(const Step& step, Cells candidates);
  Cells zoneOf(Board board, const Run& run) const;

  const Lines& lines_;
  Effort& effort_;
  std::vector<Cells> pairs_;            ///< A stack with each step's pairs.
  std::vector<std::uint64_t> visited_;  ///< Hashes of the steps of this search.
  std::uint64_t searches_ = 0;
  int mostMoves_ = 0;
  std::uint64_t lastNode_ = 0;
  bool lacksAsides_ = false;  ///< Whether this search left out a threat for want of one.
  Run run_;
};

}  // namespace ttt::threats
