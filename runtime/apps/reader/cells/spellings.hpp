#pragma once

#include "cells/board_end.hpp"

// From fields to a token for each cell: the ways in which a board, or a row of one, is laid out.
namespace ttt::reader {

struct Spelling {
  Tokens cells{};
  Fields rest{};          ///< What follows them.
  bool isParted = false;  ///< Something stands between one cell and the next.
  Tokens asThreeRows{};   ///< The other reading of paddedCells().
};

/// `"x,b,b,x,x,o,o,o,b",8`, as CSV quotes a spelling with separators, is `[x,b,...],8`.
Fields withoutQuotes(Fields fields);

/// The outer bars of `|X O|` or `| X | O |   |` part no cells, but those of `|X|` do.
Fields withoutOuterBars(Fields fields, const Notation& notation);

/// `X   O`: a row with a space between its cells. Between bars it may have a `margin` of 1.
std::optional<Spelling> spacedRow(std::string_view text, std::size_t margin,
                                  const Notation& notation);

/// ` X |   | O `: a row of padded cells, or a board of three rows.
std::optional<Spelling> paddedCells(Run fields, const Notation& notation);

/// `X  XXOOO ` or `X  /XXO/OO `: a space is an empty cell.
std::optional<Spelling> rowsWithSpaces(Run fields, const Notation& notation);

/// `x,b,b,x,x,o,o,o,b`
Result<Spelling> cellPerWord(Run words, const Notation& notation, Sequel sequel);

/// `X--/XXO/OO-`, or a word for each layer, or one for the board.
Result<Spelling> rowPerWord(Run words, const Notation& notation, Sequel sequel);

/// `|X  |\n|XXO|\n|OO |`: a grid within one field, perhaps with rules.
std::optional<Spelling> rowPerLine(Run fields, const Notation& notation);

/// The board or row with which some columns start, by the first spelling that fits.
Result<Spelling> spellColumns(Run columns, const Notation& notation, Sequel sequel);

/// The same for a line or one column, which may have quotes, brackets and outer bars.
Result<Spelling> spell(Split text, const Notation& notation, Sequel sequel);

}  // namespace ttt::reader
