#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "solve/rules.hpp"

namespace ttt::gen {

/// A rotation or reflection of the board.
class Symmetry {
 public:
  /// The identity first; then 3 more for an oblong, or 7 for a square.
  static std::vector<Symmetry> allOf(const Rules& rules);

  /// Cell `i` of the image shows cell `source()[i]` of the original.
  const std::vector<int>& source() const { return source_; }

  Code codeOfImage(Position position) const { return weigh(position.x) + 2 * weigh(position.o); }

 private:
  explicit Symmetry(std::vector<int> source);

  Code weigh(Cells cells) const { return weights_[0][cells & 0xFFU] + weights_[1][cells >> 8U]; }

  std::vector<int> source_;
  std::array<std::array<Code, 256>, 2> weights_{};  // for each byte of a set of cells
};

/// The image with the lowest code stands for a position's whole class.
struct Representative {
  Code code = 0;
  const Symmetry* symmetry = nullptr;
};

inline Representative representativeOf(Position position, const std::vector<Symmetry>& symmetries) {
  Representative lowest{~Code{0}, symmetries.data()};
  for (const Symmetry& symmetry : symmetries) {
    const Code code = symmetry.codeOfImage(position);
    if (code < lowest.code) lowest = {code, &symmetry};
  }
  return lowest;
}

inline bool isRepresentative(Position position, const std::vector<Symmetry>& symmetries) {
  const Code own = symmetries.front().codeOfImage(position);
  return std::none_of(symmetries.begin() + 1, symmetries.end(),
                      [&](const Symmetry& other) { return other.codeOfImage(position) < own; });
}

}  // namespace ttt::gen
