#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "solve/code.hpp"

namespace ttt::gen {

/// A rotation or reflection, with tables that quickly give the code of a board's image under it.
class Symmetry {
 public:
  static std::vector<Symmetry> allOf(const Rules& rules) {
    const std::vector<Permutation> sources = rules.symmetries();
    return {sources.begin(), sources.end()};
  }

  explicit Symmetry(const Permutation& source) : source_(source) {
    Code weight = 1;
    for (const int cell : source) {
      for (unsigned byte = 0; byte < 256; ++byte) {
        weights_[cell / 8][byte] += (byte >> cell % 8 & 1U) * weight;
      }
      weight *= 3;
    }
  }

  const Permutation& source() const { return source_; }

  Code codeOfImage(Marks marks) const { return weigh(marks.x) + 2 * weigh(marks.o); }

 private:
  Code weigh(Cells cells) const { return weights_[0][cells & 0xFFU] + weights_[1][cells >> 8U]; }

  Permutation source_;
  std::array<std::array<Code, 256>, 2> weights_{};  // for each byte of a set of cells
};

/// Of all a position's images, the one with the lowest code is stored for them all.
struct Representative {
  Code code = 0;
  const Symmetry* symmetry = nullptr;
};

inline Representative representativeOf(Marks marks, const std::vector<Symmetry>& symmetries) {
  Representative lowest{~Code{0}, symmetries.data()};
  for (const Symmetry& symmetry : symmetries) {
    const Code code = symmetry.codeOfImage(marks);
    if (code < lowest.code) lowest = {code, &symmetry};
  }
  return lowest;
}

inline bool isRepresentative(Marks marks, const std::vector<Symmetry>& symmetries) {
  const Code own = symmetries.front().codeOfImage(marks);
  return std::none_of(symmetries.begin() + 1, symmetries.end(),
                      [&](const Symmetry& other) { return other.codeOfImage(marks) < own; });
}

}  // namespace ttt::gen
