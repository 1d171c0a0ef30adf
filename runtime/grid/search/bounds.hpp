#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <limits>

#include "search/bit_sets.hpp"
#include "search/challenge.hpp"

// Two proofs, without search, that the defender can block all of the attacker's open lines. The
// defender's own lines could only end the game in its favour, so they are left out. Neither holds
// for misere.
namespace ttt::grid {

/// The Erdos-Selfridge bound. The potential is the sum of the lines' chances, so a completed line
/// makes it at least 1. A move of the attacker doubles the chances of the lines through its cell,
/// and one of the defender removes them. If the defender takes the cell that removes most, the
/// reply cannot put more back. So a potential below 1 on the defender's turn stays there.
inline bool potentialIsTooLow(const OpenLines& attacker, bool attackerMoves) {
  std::uint32_t potential = 0;
  for (const OpenLine line : attacker) potential += line.chance();
  return (attackerMoves ? 2 * potential : potential) < OpenLine::kCertain;
}

/// The pairing bound. If each line holds one of some disjoint pairs of empty cells, the defender
/// answers a move in a pair with its other cell, and so gets into every line. The search for pairs
/// is greedy, and may miss them.
class Pairing {
 public:
  static bool exists(const OpenLines& attacker, SmallSet empty) {
    // With more lines than cells, it is rarely worth looking.
    if (static_cast<int>(attacker.size()) > std::popcount(empty)) return false;
    Pairing pairing(attacker, empty);
    while (pairing.unpaired_ != 0) {
      if (!pairing.addPairFrom(pairing.tightestLine())) return false;
    }
    return true;
  }

 private:
  using LineSet = std::uint32_t;

  Pairing(const OpenLines& lines, SmallSet empty) : lines_(lines.begin()), unused_(empty) {
    for (std::size_t index = 0; index < lines.size(); ++index) {
      const LineSet line = LineSet{1} << index;
      unpaired_ |= line;
      for (const int cell : Members(lines_[index].cells() & empty)) through_[cell] |= line;
    }
  }

  // The unused cells of the unpaired line that has fewest.
  SmallSet tightestLine() const {
    SmallSet tightest = 0;
    int fewest = std::numeric_limits<int>::max();
    for (const int index : Members(unpaired_)) {
      const SmallSet cells = lines_[index].cells() & unused_;
      if (const int count = std::popcount(cells); count < fewest) {
        fewest = count;
        tightest = cells;
      }
    }
    return tightest;
  }

  // Takes the pair that serves most lines, and uses up cells of the fewest others.
  bool addPairFrom(SmallSet cells) {
    SmallSet pair = 0;
    LineSet served = 0;
    int bestMerit = std::numeric_limits<int>::min();
    for (const int a : Members(cells)) {
      for (const int b : Members(cells & (only(a) - 1))) {
        const LineSet both = through_[a] & through_[b] & unpaired_;
        const LineSet one = (through_[a] ^ through_[b]) & unpaired_;
        if (const int merit = 2 * std::popcount(both) - std::popcount(one); merit > bestMerit) {
          bestMerit = merit;
          pair = only(a) | only(b);
          served = both;
        }
      }
    }
    unused_ ^= pair;
    unpaired_ ^= served;
    return pair != 0;
  }

  const OpenLine* lines_;
  SmallSet unused_;
  LineSet unpaired_ = 0;
  std::array<LineSet, kMostCells> through_{};
};

}  // namespace ttt::grid
