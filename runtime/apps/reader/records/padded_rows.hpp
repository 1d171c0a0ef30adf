#pragma once

#include "reporter.hpp"

namespace ttt::reader {

/// A line such as `_X_|_O_|___` is a classic board, but also a row of a grid with padded cells.
/// Only the lines around it can tell which is meant.
class PaddedRows {
 public:
  explicit PaddedRows(Input& input) : input_(input) {}

  /// For a first line that is a whole `board`. If it starts three lines that may be a grid, this
  /// reads or refuses them. Otherwise it gives false.
  bool read(const Record& board);

 private:
  Input& input_;
  bool hasShownBoards_ = false;  // A line had padding for its empty cells, and could be no row.
  std::size_t lastLine_ = 0;
  unsigned lastWays_ = 0;     // in which that line could be a row
  unsigned lastTwoWays_ = 0;  // in which it and the line above it could
};

}  // namespace ttt::reader
