#pragma once

#include "records/columns.hpp"

// The middle stage finds Records. A line, a row of a table, an item of a list and a JSON object all
// become Columns first, so there is one way to find the board, the move and the side to move.
namespace ttt::reader {

/// As written: nothing, a cell, or a row and a column.
using Move = std::vector<std::string>;

/// What a file says about one board, or about one row of a grid. No rule of the game is applied
/// yet.
struct Record {
  Spelling spelling{};
  Move move{};
  std::optional<std::string> side{};  ///< As written. Empty if the game is said to be over.
  std::optional<Error> doubt{};       ///< It could be read in two ways, and so is refused.
  std::string remark{};               ///< Names another board that it holds.
};

Expected<Record> recordOf(const Columns& columns, const Format& format);

inline Expected<Record> recordOf(std::string_view line, const Format& format) {
  return recordOf(columnsOf(line, format), format);
}

/// How many cells the line's board has, or 0 if it has no whole board.
std::size_t cellsOfBoard(std::string_view line, const Format& format);

}  // namespace ttt::reader
