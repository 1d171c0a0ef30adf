#pragma once

#include <algorithm>
#include <array>

#include "search/board.hpp"

namespace ttt::threats {

/// What a move gains for each open line through it, by how many marks the line needs: from one to
/// six, and then any more.
struct Weights {
  std::array<int, 7> own;
  std::array<int, 7> other;
};

/// Some cells, to be taken with the most promising first.
class Moves {
 public:
  Moves(const Lines& lines, const Board& board, Cells cells, const Weights& weights)
      : left_(cells) {
    if (atMostOne(cells)) return;
    for (const Cells line : lines.all()) {
      const bool isOwn = (line & board.waiter) == 0;
      const bool isOthers = (line & board.mover) == 0;
      if ((line & cells) == 0 || (!isOwn && !isOthers)) continue;
      const int index = std::min(countOf(line & board.empty), 7) - 1;
      const int gain = (isOwn ? weights.own[index] : 0) + (isOthers ? weights.other[index] : 0);
      for (const int cell : Members(line & cells)) merits_[cell] += gain;
    }
  }

  int meritOf(int cell) const { return merits_[cell]; }
  bool areLeft() const { return left_ != 0; }

  int takeNext() {
    int best = firstOf(left_);
    for (const int cell : Members(left_)) best = merits_[cell] > merits_[best] ? cell : best;
    left_ ^= only(best);
    return best;
  }

 private:
  Cells left_;
  std::array<int, Rules::kMostCells> merits_{};
};

}  // namespace ttt::threats
