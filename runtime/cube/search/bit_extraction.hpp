#pragma once

#include <array>
#include <cstdint>

namespace ttt::cube {

/// Packs the bits under a fixed mask into the low end of a word, as BMI2's `pext` does.
class BitExtraction {
 public:
  constexpr BitExtraction() = default;

  // A bit falls by the number of gaps below it. It takes that fall in powers of two, smallest
  // first.
  constexpr explicit BitExtraction(std::uint64_t mask) : mask_(mask) {
    for (unsigned place = 0; place < 64; ++place) {
      if ((mask >> place & 1U) == 0) continue;
      const unsigned fall = place - count_++;
      for (unsigned step = 0; step < falling_.size(); ++step) {
        const unsigned fallen = fall & ((1U << step) - 1);
        falling_[step] |= std::uint64_t{fall >> step & 1U} << (place - fallen);
      }
    }
  }

  constexpr std::uint64_t mask() const { return mask_; }
  constexpr unsigned count() const { return count_; }

  constexpr std::uint64_t operator()(std::uint64_t bits) const {
    bits &= mask_;
    for (unsigned step = 0; step < falling_.size(); ++step) {
      const std::uint64_t falling = bits & falling_[step];
      bits ^= falling ^ falling >> (1U << step);
    }
    return bits;
  }

 private:
  std::uint64_t mask_ = 0;
  unsigned count_ = 0;
  std::array<std::uint64_t, 6> falling_{};
};

}  // namespace ttt::cube
