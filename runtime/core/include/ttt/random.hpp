#ifndef TTT_RANDOM_HPP_INCLUDED
#define TTT_RANDOM_HPP_INCLUDED
#include "ttt/detail/hide_macros.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>

namespace ttt {

/// Random numbers that are the same on every system for the same seed (SplitMix64). The standard
/// library's distributions are not.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
  }

  /// A separate stream for each `label`.
  constexpr Random fork(std::uint64_t label) const { return Random(Random(state_).next() ^ label); }

  /// A number from 0 to `bound` - 1.
  template <class Integer>
  constexpr Integer below(Integer bound) {
    return static_cast<Integer>((next() >> 32U) * static_cast<std::uint64_t>(bound) >> 32U);
  }

  template <class Items>
  constexpr auto pick(const Items& items) {
    return items[below(items.size())];
  }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace ttt

#include "ttt/detail/restore_macros.hpp"
#endif
