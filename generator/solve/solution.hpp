#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <string_view>

#include "solve/board_index.hpp"
#include "solve/code.hpp"

// Solves a game: finds every position that play can reach, and how each ends with best play.
// A ply is one move by one side, so a position's ply is the number of marks on its board.
namespace ttt::gen {

/// Is called at each step of a long job, so that progress can be shown.
using Progress = std::function<void(std::string_view job, int step, int steps)>;

/// For the side to move, under best play.
struct Outcome {
  int value = 0;  ///< 1 win, 0 tie, -1 loss.
  int plies = 0;  ///< Moves until the game ends: 0 if it has.
};

/// Every position that a game can reach, with its outcome.
class Solution {
 public:
  /// Enumerates by BFS, a ply at a time, then solves in one backward pass.
  explicit Solution(const Rules& rules, const Progress& progress = {});

  const Rules& rules() const { return rules_; }
  const BoardIndex& index() const { return index_; }

  bool isReachable(const Slot& slot) const { return scoreOf(slot) != kUnreached; }
  bool isPlayable(const Slot& slot) const { return isReachable(slot) && outcome(slot).plies > 0; }

  /// The slot must be reachable.
  Outcome outcome(const Slot& slot) const {
    const int score = scoreOf(slot);
    if (score == 0) return {0, rules_.cells() - slot.ply};
    return {score > 0 ? 1 : -1, kAfterLastPly - std::abs(score) - slot.ply};
  }

  /// The moves of a playable slot with the best result, then the fastest win or slowest loss.
  Cells bestMoves(const Slot& slot) const;

  /// Calls `visit(Slot)` for each reachable position of a ply.
  template <class Visit>
  void forEachPosition(int ply, Visit visit) const {
    index_.forEachBoard(ply, [&](const Slot& slot) {
      if (isReachable(slot)) visit(slot);
    });
  }

 private:
  // For the side to move: 0 is a tie, and +-(kAfterLastPly - the ply at which the game ends) is a
  // win or a loss. Higher is better, and a position's score is minus the lowest of its children's.
  enum class Score : std::int8_t {};
  static constexpr int kAfterLastPly = kMostCells + 1;
  static constexpr int kUnreached = 127;
  static constexpr int kUnsolved = 126;

  int scoreOf(const Slot& slot) const { return static_cast<int>(scores_[slot.ply][slot.number]); }
  void expand(int ply, const std::vector<std::int8_t>& results);
  void solve(int ply);

  Rules rules_;
  BoardIndex index_;
  ByPly<Score> scores_;
};

}  // namespace ttt::gen
