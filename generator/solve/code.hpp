#pragma once

#include <cstdint>

#include "ttt/position.hpp"

namespace ttt::gen {

/// A board as a number in base 3, with 0 for an empty cell, 1 for X and 2 for O. Cell 0 is the
/// lowest digit, so XO------- is 1 + 2 * 3 = 7.
using Code = std::uint32_t;

inline constexpr int kMostCells = 16;

constexpr Code powerOfThree(int exponent) {
  return exponent == 0 ? 1 : 3 * powerOfThree(exponent - 1);
}

constexpr Marks decode(Code code) {
  Marks marks;
  for (Cells cell = 1; code != 0; code /= 3, cell <<= 1U) {
    marks.x |= code % 3 == 1 ? cell : 0;
    marks.o |= code % 3 == 2 ? cell : 0;
  }
  return marks;
}

}  // namespace ttt::gen
