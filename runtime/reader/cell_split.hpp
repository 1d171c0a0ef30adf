#pragma once

#include <cstddef>
#include <string>

#include "cell_names.hpp"
#include "fields.hpp"

// Step two of reading a board: find its cells among the fields.
namespace ttt::reader {

inline constexpr std::size_t kRowCells = 3;
inline constexpr std::size_t kClassicCells = 9;
inline constexpr std::size_t kCubeCells = 27;

/// What is known of the columns after the board.
struct Tail {
  bool hasMove = false;
  bool hasHeader = false;  ///< A header has as many columns as this line.
};

struct Spelling {
  CellTexts cells;  ///< A whole board, or one row of a grid.
  std::string nextColumn;
  bool hasCellPerField = false;

  /// ` X |   | O ` is a row of three padded cells, or a board of three rows. This is the board.
  CellTexts otherReading{};
};

/// Throws ReadError.
Spelling findCells(Fields fields, Tail tail);

ReadError wrongCount(std::size_t cells);

}  // namespace ttt::reader
