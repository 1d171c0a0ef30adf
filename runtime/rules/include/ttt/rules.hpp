#pragma once
#include "ttt/detail/hide_macros.hpp"
#include "ttt/detail/need_cpp20.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "ttt/mark.hpp"

namespace ttt {

/// A set of cells: bit `(layer * rows + row) * columns + column`.
using Cells = std::uint64_t;

/// The members of a set, ascending.
std::vector<int> membersOf(Cells cells);

/// A rotation or reflection: cell `i` of the image shows cell `permutation[i]` of the original.
using Permutation = std::vector<int>;

enum class Ending : std::uint8_t {
  LineWins,
  LineLoses,  ///< Misere.
  MostLines   ///< Play goes on until the board is full.
};

/// The board of a game, its lines, and who opens.
struct Rules {
  static constexpr int kMostCells = 64;

  int rows = 3;
  int columns = 3;
  int inARow = 3;
  Ending ending = Ending::LineWins;
  int layers = 1;
  Mark first = Mark::X;

  static constexpr Rules cube() { return {3, 3, 3, Ending::MostLines, 3}; }
  /// 4x4x4, where the first line wins.
  static constexpr Rules largeCube() { return {4, 4, 4, Ending::LineWins, 4}; }

  constexpr int cells() const { return layers * rows * columns; }
  constexpr Cells allCells() const {
    return cells() < kMostCells ? (Cells{1} << cells()) - 1 : ~Cells{0};
  }
  constexpr bool hasLayers() const { return layers > 1; }
  constexpr bool isMisere() const { return ending == Ending::LineLoses; }
  constexpr bool countsLines() const { return ending == Ending::MostLines; }

  constexpr Rules openedBy(Mark mark) const {
    return {rows, columns, inARow, ending, layers, mark};
  }

  /// 3x3 and three in a row wins, whoever opens.
  constexpr bool isStandard() const { return openedBy(Mark::X) == Rules{}; }

  /// Layer, row and column, each from 0.
  constexpr std::array<int, 3> coordinatesOf(int cell) const {
    return {cell / columns / rows, cell / columns % rows, cell % columns};
  }

  /// Throws std::invalid_argument, which names the limit.
  void validate(int mostCells = kMostCells) const;

  /// On a flat board: rows, then columns, then diagonals.
  std::vector<Cells> lines() const;

  /// The identity first: 4 in all for an oblong, 8 for a square and 48 for a cube.
  std::vector<Permutation> symmetries() const;

  /// "3x4".
  std::string shape() const;
  /// "3x4 (rows x columns), 3 in a row wins".
  std::string describe() const;

  constexpr bool operator==(const Rules&) const = default;
};

}  // namespace ttt

#include "ttt/detail/restore_macros.hpp"
