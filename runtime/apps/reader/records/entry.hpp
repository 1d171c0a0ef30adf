#pragma once

#include "cells/spellings.hpp"
#include "outcome.hpp"
#include "records/header.hpp"

// One way to find the board, the move and the side, whatever kind of file a record comes from.
namespace ttt::reader {

/// What a record holds. Its cells are a board, or one row of a grid.
struct Entry {
  Spelling spelling{};
  Move move{};
  std::optional<std::string> side{};
  std::vector<Doubt> doubts{};
};

Result<Entry> entryOf(Record record, const Notation& notation);

/// For an entry that is a record by itself, and no row of a grid.
Outcome outcomeOf(Result<Entry> entry, const Notation& notation);

/// All that says how a line is read.
struct Context {
  const Notation& notation;
  const Header& header;

  Result<Entry> entryOf(Column line) const {
    return reader::entryOf(recordOf(std::move(line), header, notation), notation);
  }

  /// How many cells the line starts with, or 0 if it starts with no board.
  std::size_t cellsOfBoard(Column line) const;
};

}  // namespace ttt::reader
