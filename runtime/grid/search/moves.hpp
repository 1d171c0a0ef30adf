#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "search/bit_sets.hpp"
#include "search/challenge.hpp"

namespace ttt::grid {

/// The moves that are worth trying, the most promising first.
///
/// A cell dominates another if it lies on every open line, of either side, that the other does.
/// Whatever can be forced after taking the lesser cell can be forced as soon after taking the
/// greater: play the same way with the two swapped. So the lesser is left out, or in misere the
/// greater.
class Moves {
 public:
  Moves(const Challenge& challenge, SmallSet allowed, bool misere) : left_(allowed) {
    dominators_.fill(allowed);
    // A cell's merit is the chances of its lines. By trial, the mover's own count for more.
    const int ownWeight = challenge.moverIsLast() ? 8 : 2;
    const int sign = misere ? -1 : 1;
    weigh(challenge.mover, allowed, sign * ownWeight);
    weigh(challenge.waiter, allowed, sign);
    // Of cells that dominate each other, one must stay.
    for (const int cell : Members(allowed)) {
      const SmallSet greater = dominators_[cell] & left_ & ~only(cell);
      if (greater != 0 && (left_ & only(cell)) != 0) left_ ^= misere ? greater : only(cell);
    }
  }

  bool areLeft() const { return left_ != 0; }

  int takeNext() {
    int best = std::countr_zero(left_);
    for (const int cell : Members(left_)) best = merits_[cell] > merits_[best] ? cell : best;
    left_ ^= only(best);
    return best;
  }

 private:
  void weigh(const OpenLines& lines, SmallSet allowed, std::int64_t weight) {
    for (const OpenLine line : lines) {
      for (const int cell : Members(line.cells() & allowed)) {
        merits_[cell] += weight * line.chance();
        dominators_[cell] &= line.cells();
      }
    }
  }

  SmallSet left_;
  std::array<std::int64_t, kMostCells> merits_{};
  std::array<SmallSet, kMostCells> dominators_;
};

}  // namespace ttt::grid
