#pragma once

#include "cells/notation.hpp"
#include "records/record.hpp"

namespace ttt::reader {

/// What a line above the data says about the columns below it.
struct Header {
  char delimiter = '\0';  ///< None, if it has no two names.
  std::vector<std::string> names;
  bool isCertain = false;       ///< It has a name that is looked for, or it numbers the cells.
  bool isBoardAndMove = false;  ///< It is just `board,move`.
};

Header headerOf(std::string_view line, const Notation& notation);

/// A line or a list: in columns if the header or the options place any, or else whole.
Record recordOf(Column line, const Header& header, const Notation& notation);

/// Where a name for each cell counts up, as `c0,c1,c2` or `1,2,3` do.
std::optional<std::size_t> countedCells(Names names, std::size_t cells);

/// A guess at where the cells start if nothing names the board: after any index columns.
std::size_t firstAfterIndex(Names names, std::size_t cells);

}  // namespace ttt::reader
