#include "cells/board_end.hpp"

#include <algorithm>

namespace ttt::reader {
namespace {

// The cells that a word spells, if two in three of its characters are cells. Otherwise 0.
std::size_t cellsSpelt(const Field& word, bool numbersAreCells, const Notation& notation) {
  const auto isCell = [&](const Token& token) {
    if (token.symbol == Symbol::Number) return numbersAreCells || token.text == "0";
    return token.symbol != Symbol::Unknown || token.text == "0" || token.isLongDash();
  };
  const Tokens tokens = notation.tokensOf(word.text);
  return 3 * std::ranges::count_if(tokens, isCell) >= 2 * std::ssize(tokens) ? tokens.size() : 0;
}

bool looksLikeCell(Run words, std::size_t at, const Notation& notation, Sequel sequel) {
  const Field& word = words[at];
  const bool isAmongEnough = at < notation.cells() && words.size() >= notation.cells();
  if (isAmongEnough && at + 1 < words.size()) return true;
  if (word.depth > 0 && sequel != Sequel::MoveFirst) return true;
  const bool startsComment = word.text == "#" && notation.marks.empty();
  return !startsComment && notation.tokensOf(word.text).size() == 1;
}

// A blank or a number is no cell of a board that has no other, and no cell is a number above 2.
bool isOfAnotherKind(const Field& word, Run board, const Notation& notation) {
  const auto symbolOf = [&](const Field& each) { return notation.symbolOf(each.text); };
  const Symbol kind = symbolOf(word);
  if (kind != Symbol::Blank && kind != Symbol::Number) return false;
  return std::ranges::count(board, kind, symbolOf) == 0 || cli::wholeNumber(word.text) > 2;
}

bool isOnlyAMove(Run words, const Notation& notation) {
  if (startsWithPair(words)) return words.size() == 2;
  const std::string& text = words[0].text;
  const bool isNone = text.size() == 4 && notation.symbolOf(text) == Symbol::Empty;
  return words.size() == 1 && (isNone || cli::wholeNumber(text));
}

// Whether `rest`, which looks like more cells, is further columns instead.
bool startsColumns(Run board, Run rest, const Notation& notation, Sequel sequel) {
  const Field& next = rest.front();
  const bool hasListEnded = board.back().depth > 0 && next.depth == 0;
  if (sequel == Sequel::NamedColumns || hasListEnded) return true;
  if (next.separator == '/' || (next.depth > 0 && sequel != Sequel::MoveFirst)) return false;
  const bool isNewSeparator = std::ranges::count(board, next.separator, &Field::separator) == 0;
  if (next.separator != ' ' && isNewSeparator) return true;
  if (sequel == Sequel::MoveFirst && isOnlyAMove(rest, notation)) return true;
  return isOfAnotherKind(next, board, notation);
}

}  // namespace

bool startsWithPair(Run words) {
  if (words.size() < 2 || words[0].listsOpened == 0) return false;
  const auto isInList = [&](const Field& word) {
    return word.depth - word.listsOpened >= words[0].depth;
  };
  return isInList(words[1]) && (words.size() == 2 || !isInList(words[2]));
}

std::size_t countLikeCells(Run words, const Notation& notation, Sequel sequel) {
  std::size_t count = 1;
  while (count < words.size() && looksLikeCell(words, count, notation, sequel)) ++count;
  return count;
}

std::size_t countLikeRows(Run words, const Notation& notation) {
  const std::size_t size = notation.tokensOf(words[0].text).size();
  const bool numbersAreCells =
      size <= notation.width() || words[0].text.find_first_of("0123456789") != std::string::npos;
  const auto looksLikeRow = [&](const Field& word) {
    const std::size_t found = cellsSpelt(word, numbersAreCells, notation);
    const std::size_t slack = cli::parseNumber<int>(word.text) ? 0 : size / 3;
    return word.separator == '/' || (found + slack >= size && found <= size + slack);
  };
  std::size_t count = 1;
  while (count < words.size() && looksLikeRow(words[count])) ++count;
  return count;
}

std::size_t countOfBoard(Run words, std::size_t size, const Notation& notation, Sequel sequel) {
  // `[X,O,X],` is a row of a grid, with the comma that leads to the next.
  const bool endsOutsideList = words.back().depth < words.front().depth;
  if (endsOutsideList && words.size() == notation.width() + 1) return notation.width();

  const bool fillsCube = notation.mayBeCube && words.size() * size >= Notation::kCubeCells;
  const std::size_t cells = fillsCube ? Notation::kCubeCells : notation.cells();
  const std::size_t needed = cells / size;
  if (cells % size != 0 || needed == 1 || words.size() <= needed) return words.size();
  const bool ends = startsColumns(words.first(needed), words.subspan(needed), notation, sequel);
  return ends ? needed : words.size();
}

std::optional<Error> findSurplusCells(const Tokens& cells, Run rest, const Notation& notation) {
  if (rest.empty()) return std::nullopt;
  const bool isFull = count(cells, Symbol::X) + count(cells, Symbol::O) == cells.size();
  const bool hasNumbers = count(cells, Symbol::Number) > 0;
  const bool blanksAreCells = isFull || count(cells, Symbol::Blank) > 0;
  std::size_t more = 0;
  for (const Field& field : rest) {
    if (field.text.empty() && !blanksAreCells) continue;
    more += cellsSpelt(field, hasNumbers || isFull, notation);
  }
  if (cells.size() == notation.width() && hasNumbers && more >= notation.cells()) {
    return Error{"a number stands before the board; name its place with --board-column"};
  }
  constexpr std::size_t kMostOfTwoLayers = 12;
  if (notation.mayBeCube && cells.size() == notation.cells() && more >= kMostOfTwoLayers) {
    return Error{"this looks like a cube with a slip in it; if not, give --game classic"};
  }
  return std::nullopt;
}

}  // namespace ttt::reader
