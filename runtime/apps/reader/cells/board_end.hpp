#pragma once

#include "cells/notation.hpp"

// Where a board ends and further columns begin, if no header or option says. These are guesses.
namespace ttt::reader {

/// What is known of the fields that follow a board.
enum class Sequel : std::uint8_t {
  Unknown,
  MoveFirst,    ///< The first of them should be a move.
  NamedColumns  ///< A header has a name for each.
};

/// Whether the words start with `(2, 2)` or `[2, 2]`.
bool startsWithPair(Run words);

/// How many of the words at the start look like cells, mistyped ones too.
std::size_t countLikeCells(Run words, const Notation& notation, Sequel sequel);

/// The same for rows, layers or boards, which are like the first word. None may be blank.
std::size_t countLikeRows(Run words, const Notation& notation);

/// How many of those, of `size` cells each, are the board's. The others are further columns.
std::size_t countOfBoard(Run words, std::size_t size, const Notation& notation, Sequel sequel);

/// Refuses a board that is followed by so many more cells that it is not where it seems to be.
std::optional<Error> findSurplusCells(const Tokens& cells, Run rest, const Notation& notation);

}  // namespace ttt::reader
