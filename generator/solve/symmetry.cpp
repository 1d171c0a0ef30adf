#include "solve/symmetry.hpp"

#include <utility>

namespace ttt::gen {

std::vector<Symmetry> Symmetry::allOf(const Rules& rules) {
  constexpr unsigned kMirror = 1;
  constexpr unsigned kFlip = 2;
  constexpr unsigned kTranspose = 4;
  std::vector<Symmetry> all;
  for (unsigned steps = 0; steps < (rules.rows == rules.columns ? 8U : 4U); ++steps) {
    std::vector<int> source;
    for (int cell = 0; cell < rules.cells(); ++cell) {
      int row = cell / rules.columns;
      int column = cell % rules.columns;
      if ((steps & kMirror) != 0) column = rules.columns - 1 - column;
      if ((steps & kFlip) != 0) row = rules.rows - 1 - row;
      if ((steps & kTranspose) != 0) std::swap(row, column);
      source.push_back(row * rules.columns + column);
    }
    all.push_back(Symmetry(std::move(source)));
  }
  return all;
}

Symmetry::Symmetry(std::vector<int> source) : source_(std::move(source)) {
  Code weight = 1;
  for (const int cell : source_) {
    for (unsigned byte = 0; byte < 256; ++byte) {
      weights_[cell / 8][byte] += (byte >> cell % 8 & 1U) * weight;
    }
    weight *= 3;
  }
}

}  // namespace ttt::gen
