#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "search/keys.hpp"

namespace ttt::grid {

/// What is proven about how soon the attacker wins. An entry holds its whole key, so an answer is
/// never another position's.
class TranspositionTable {
 public:
  explicit TranspositionTable(int cells)
      : buckets_(std::size_t{1} << std::min(cells, kMostIndexBits)) {}

  /// Whether the attacker wins within `plies`, if that is known.
  std::optional<bool> find(Key key, int plies) const {
    for (const Entry& entry : buckets_[indexOf(key)]) {
      if (entry.key != key) continue;
      if (plies <= entry.tooFew) return false;
      if (plies >= entry.enough) return true;
    }
    return std::nullopt;
  }

  /// Narrows the key's entry, or else replaces the older one in its bucket.
  void store(Key key, int plies, bool attackerWins) {
    auto& [newer, older] = buckets_[indexOf(key)];
    if (newer.key != key) std::swap(newer, older);
    if (newer.key != key) newer = {key};
    (attackerWins ? newer.enough : newer.tooFew) = plies;
  }

 private:
  static constexpr int kMostIndexBits = 17;  // 4 MB. More saves hardly a node.

  struct Entry {
    Key key = 0;
    int tooFew = 0;               ///< The attacker cannot win in this many plies,
    int enough = kMostCells + 1;  ///< and can in this many.
  };

  using Bucket = std::array<Entry, 2>;

  std::size_t indexOf(Key key) const {
    return static_cast<std::size_t>(key * 0x9E3779B97F4A7C15U >> 40U) & (buckets_.size() - 1);
  }

  std::vector<Bucket> buckets_;
};

}  // namespace ttt::grid
