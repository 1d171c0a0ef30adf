#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/challenge.hpp"

namespace ttt::grid {

using Key = std::uint64_t;

/// A key says who has the last ply, and for each cell whether it is of use to the mover and to the
/// waiter: an empty cell is to both, and a mark on no open line to neither. So positions that
/// differ only in such marks share a key, as do a position's rotations and reflections.
class KeyMaker {
 public:
  explicit KeyMaker(const Rules& rules);

  Key keyOf(const Challenge& challenge) const;

 private:
  static constexpr int kBytes = (2 * kMostCells + 7) / 8;
  using Images = std::array<Key, 8>;

  bool misere_;
  std::vector<std::array<Images, 256>> imagesOfByte_;
};

}  // namespace ttt::grid
