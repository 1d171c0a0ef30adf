#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace ttt::gen {

/// A set of cells: bit `columns * row + column`.
using Cells = std::uint32_t;

/// The sum of digit(cell) * 3^cell, with empty 0, X 1 and O 2.
using Code = std::uint32_t;

inline constexpr int kMostCells = 16;

struct Rules {
  int rows = 3;
  int columns = 3;
  int inARow = 3;
  bool misere = false;  ///< Completing a line loses.

  int cells() const { return rows * columns; }
  Cells allCells() const { return (Cells{1} << cells()) - 1; }
  bool isStandard() const { return *this == Rules{}; }

  /// Throws std::invalid_argument, which names the limit.
  void validate() const;

  /// Rows, then columns, then diagonals.
  std::vector<Cells> lines() const;

  /// "3x4 (rows x columns), 3 in a row wins".
  std::string describe() const;

  bool operator==(const Rules&) const = default;
};

struct Position {
  Cells x = 0;
  Cells o = 0;

  Cells taken() const { return x | o; }
  int ply() const { return std::popcount(taken()); }
  bool isEmpty(int cell) const { return (taken() >> cell & 1U) == 0; }

  static Position decode(Code code);

  bool operator==(const Position&) const = default;
};

/// 3^exponent.
constexpr Code powerOfThree(int exponent) {
  Code power = 1;
  while (exponent-- > 0) power *= 3;
  return power;
}

}  // namespace ttt::gen
