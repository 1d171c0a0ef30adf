#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "search/extensions.hpp"

namespace ttt::cube {

/// The lowest base-3 code among a position's 48 images: below 2^43, and never shared by positions
/// that differ in more than symmetry.
using Key = std::uint64_t;

/// Proven bounds on the margins of searched positions. An entry is one atomic word that holds its
/// whole key, so threads need no lock and an answer is never another position's.
class TranspositionTable {
 public:
  explicit TranspositionTable(std::size_t bytes);

  /// Allocates the table the first time, and ages the entries that it holds.
  void beginSearch();

  void prefetch(Key key) const { TTT_PREFETCH(&bucketOf(key)); }

  /// Whether the mover reaches the target, if that is known.
  std::optional<bool> find(Key key, int target) const {
    for (const auto& slot : bucketOf(key)) {
      const Entry entry{slot.load(std::memory_order_relaxed)};
      if (entry.key() != key) continue;
      if (entry.least() >= target) return true;
      if (entry.most() < target) return false;
    }
    return std::nullopt;
  }

  /// Narrows the position's entry, or else replaces the smallest and oldest search in its bucket.
  void store(Key key, int emptyCount, int target, bool reached);

 private:
  // key:43 | empty cells:5 | age:4 | least:6 | most:6, the last two as distances from -+kWidest.
  // So the zero word says nothing about the empty board, and serves as an unused slot.
  struct Entry {
    static constexpr int kWidest = 31;  // No side can have that many lines.
    static constexpr int kAges = 16;

    std::uint64_t word;

    static Entry of(Key key, int emptyCount, int age, int least, int most) {
      const int fields = emptyCount << 16 | age << 12 | (least + kWidest) << 6 | (kWidest - most);
      return {key << 21U | static_cast<std::uint64_t>(fields)};
    }
    Key key() const { return word >> 21U; }
    int emptyCount() const { return static_cast<int>(word >> 16U & 31U); }
    int age() const { return static_cast<int>(word >> 12U & 15U); }
    int least() const { return static_cast<int>(word >> 6U & 63U) - kWidest; }
    int most() const { return kWidest - static_cast<int>(word & 63U); }
  };

  using Bucket = std::array<std::atomic<std::uint64_t>, 4>;
  static_assert(sizeof(Bucket) == 32, "a bucket must not straddle cache lines");

  struct Release {
    void operator()(Bucket* buckets) const;
  };

  Bucket& bucketOf(Key key) const {
    return buckets_.get()[(key * 0x9E3779B97F4A7C15U >> 32U) & (bucketCount_ - 1)];
  }

  std::size_t bucketCount_;
  std::unique_ptr<Bucket, Release> buckets_;
  int age_ = 0;
};

}  // namespace ttt::cube
