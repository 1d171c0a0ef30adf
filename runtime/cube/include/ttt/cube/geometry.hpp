#pragma once
#include "ttt/detail/hide_macros.hpp"
#include "ttt/detail/need_cpp20.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

// The shape of the 3x3x3 board: its cells, its lines and its symmetries.
namespace ttt::cube {

/// A set of cells: bit `9 * layer + 3 * row + column`.
using Cells = std::uint32_t;

inline constexpr int kCells = 27;
inline constexpr int kCentre = 13;
inline constexpr Cells kAllCells = (Cells{1} << kCells) - 1;

constexpr Cells bit(int cell) { return Cells{1} << cell; }

/// Layer, row and column, each from 0.
constexpr std::array<int, 3> coordinatesOf(int cell) { return {cell / 9, cell / 3 % 3, cell % 3}; }

/// The members of a set, ascending.
inline std::vector<int> cellsIn(Cells cells) {
  std::vector<int> members;
  for (; cells != 0; cells &= cells - 1) members.push_back(std::countr_zero(cells));
  return members;
}

/// The 49 lines: each pair of cells with a cell exactly half way between them.
inline constexpr auto kLines = [] {
  std::array<Cells, 49> lines{};
  std::size_t count = 0;
  for (int first = 0; first < kCells; ++first) {
    for (int last = first + 1; last < kCells; ++last) {
      const auto from = coordinatesOf(first);
      const auto to = coordinatesOf(last);
      if ((from[0] + to[0]) % 2 + (from[1] + to[1]) % 2 + (from[2] + to[2]) % 2 == 0) {
        lines[count++] = bit(first) | bit((first + last) / 2) | bit(last);
      }
    }
  }
  return lines;
}();

/// The 48 rotations and reflections: `kSymmetries[s][cell]` is where the cell goes.
/// It is filled by strides, because MSVC allows a constant only 100,000 steps.
inline constexpr auto kSymmetries = [] {
  std::array<std::array<std::uint8_t, kCells>, 48> symmetries{};
  std::array<std::size_t, 3> axes{0, 1, 2};
  for (std::size_t s = 0; s < symmetries.size(); ++s) {
    // Where cell 0 goes, and how far the image moves for one layer, one row and one column.
    int corner = 0;
    int strides[3]{};
    for (int axis = 0, stride = 9; axis < 3; ++axis, stride /= 3) {
      const bool isReversed = (s >> axis & 1U) != 0;
      corner += isReversed ? 2 * stride : 0;
      strides[axes[static_cast<std::size_t>(axis)]] = isReversed ? -stride : stride;
    }
    std::uint8_t* const images = symmetries[s].data();
    for (int cell = 0; cell < kCells; ++cell) {
      images[cell] = static_cast<std::uint8_t>(corner + cell / 9 * strides[0] +
                                               cell / 3 % 3 * strides[1] + cell % 3 * strides[2]);
    }
    if (s % 8 == 7) std::next_permutation(axes.begin(), axes.end());
  }
  return symmetries;
}();

/// The cells that face these through the centre: cell c becomes 26 - c.
constexpr Cells opposite(Cells cells) {
  for (unsigned width = 16; width != 0; width /= 2) {
    const Cells lowHalves = ~Cells{0} / ((Cells{1} << width) + 1);
    cells = (cells & lowHalves) << width | (cells >> width & lowHalves);
  }
  return cells >> (32 - kCells);
}

constexpr int linesWithin(Cells cells) {
  int count = 0;
  for (const Cells line : kLines) count += (cells & line) == line ? 1 : 0;
  return count;
}

}  // namespace ttt::cube

#include "ttt/detail/restore_macros.hpp"
