#pragma once

#include "cells/notation.hpp"

// From a token for each cell to the plain board.
namespace ttt::reader {

// Each of these reads as many cells as fit its spelling.

/// `100112220`
std::string codeDigits(const Tokens& cells);

/// `X12XXOOO8` from 0, or `X23XXOOO9` from 1. Any other zero is a nought.
std::string ownNumbers(const Tokens& cells, int first);

/// `X--XXOOO-`, or `X--XX000-` with zeros for noughts.
std::string marksAndEmpties(const Tokens& cells);

/// Names the first token that can be no cell.
std::optional<Error> findUnknownCell(const Tokens& cells, const Notation& notation);

/// The board by the one spelling that fits every cell.
Result<std::string> plainBoardOf(const Tokens& cells, const Notation& notation);

}  // namespace ttt::reader
