#include "search/transposition_table.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace ttt::cube {
namespace {

constexpr std::align_val_t kHugePage{std::size_t{2} << 20U};

}  // namespace

TranspositionTable::TranspositionTable(std::size_t bytes)
    : bucketCount_(std::bit_floor(bytes / sizeof(Bucket))) {}

void TranspositionTable::beginSearch() {
  age_ = (age_ + 1) % Entry::kAges;
  if (buckets_) return;
  const std::size_t bytes = bucketCount_ * sizeof(Bucket);
  buckets_.reset(static_cast<Bucket*>(::operator new(bytes, kHugePage)));
#ifdef __linux__
  ::madvise(buckets_.get(), bytes, MADV_HUGEPAGE);  // Otherwise most probes also miss the TLB.
#endif
  std::uninitialized_value_construct_n(buckets_.get(), bucketCount_);
}

void TranspositionTable::Release::operator()(Bucket* buckets) const {
  ::operator delete(buckets, kHugePage);
}

void TranspositionTable::store(Key key, int emptyCount, int target, bool reached) {
  int least = reached ? target : -Entry::kWidest;
  int most = reached ? Entry::kWidest : target - 1;
  Bucket& bucket = bucketOf(key);
  auto* chosen = bucket.data();
  int lowestWorth = std::numeric_limits<int>::max();
  for (auto& slot : bucket) {
    const Entry entry{slot.load(std::memory_order_relaxed)};
    if (entry.key() == key) {
      least = std::max(least, entry.least());
      most = std::min(most, entry.most());
      chosen = &slot;
      break;
    }
    const int searchesAgo = (age_ + Entry::kAges - entry.age()) % Entry::kAges;
    const int worth = entry.word == 0 ? -Entry::kAges : entry.emptyCount() - searchesAgo;
    if (worth < lowestWorth) {
      lowestWorth = worth;
      chosen = &slot;
    }
  }
  chosen->store(Entry::of(key, emptyCount, age_, least, most).word, std::memory_order_relaxed);
}

}  // namespace ttt::cube
