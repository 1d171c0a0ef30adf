#pragma once

#include <cstddef>
#include <string>

#include "cell_names.hpp"
#include "fields.hpp"

// Step two of reading a board: find its cells among the fields.
namespace ttt::reader {

/// What is known of the columns after the board.
struct Tail {
  bool hasMove = false;
  bool hasHeader = false;  ///< A header has a column for each cell and for each field after them.
};

struct Spelling {
  CellTexts cells;  ///< A whole board, or one row of a grid.
  Fields rest;
  bool hasCellPerField = false;

  /// ` X |   | O ` is a row of three padded cells, or a board of three rows. This is the board.
  CellTexts otherReading{};

  /// The whole column after the board, so that `7 8` or `7/8` is not taken for 7.
  std::string nextColumn() const;
};

/// The fields of a whole spelling, less its outer quotes or bars. Not for columns that a header has
/// placed: a blank one at either end is a cell or a further column.
Fields unwrapped(Fields fields);

/// Throws ReadError.
Spelling findCells(const Fields& fields, Tail tail);

ReadError wrongCount(std::size_t cells);

}  // namespace ttt::reader
