#pragma once

#include "ttt/spelling/spelling.hpp"

// Boards in which a space is never a cell, such as `x,b,b,x,x,o,o,o,b` and `X-- XXO OO-`. Further
// columns may follow such a board, so this is where the end of a board is guessed.
namespace ttt::spelling {

inline Fields copyOf(FieldSpan fields) { return {fields.begin(), fields.end()}; }

/// The board or row with which the words start. Each word is a cell, a row, a layer or the board.
Expected<Spelling> spellWords(FieldSpan words, const Notation& notation, After after);

/// Refuses a board that is followed by so many more cells that it is not where it seems to be.
std::optional<Error> findSurplusCells(const Tokens& cells, FieldSpan rest,
                                      const Notation& notation);

}  // namespace ttt::spelling
