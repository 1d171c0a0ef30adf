#include "cells/marks.hpp"

#include <algorithm>

namespace ttt::reader {
namespace {

std::string atPosition(std::size_t cell) { return " at position " + std::to_string(cell + 1); }

bool isNumber(const Token& token, int number) {
  return token.symbol == Symbol::Number && cli::parseNumber<int>(token.text) == number;
}

std::optional<char> plainCellOf(const Token& token) {
  if (token.symbol == Symbol::X) return 'X';
  if (token.symbol == Symbol::O || isNumber(token, 0)) return 'O';
  if (token.symbol == Symbol::Empty || token.symbol == Symbol::Blank) return '-';
  return std::nullopt;
}

bool canBeCell(const Token& token, const Notation& notation) {
  if (notation.marks.empty()) return token.symbol != Symbol::Unknown;
  if (token.symbol == Symbol::Blank) return notation.marks.back().empty();
  return isMark(token.symbol) || token.symbol == Symbol::Empty;
}

std::string describe(const Token& token) {
  const std::string& text = token.text;
  if (token.isLongDash()) return "a long dash, which may have been - or --,";
  if (text == "#") return "a #, as in a spreadsheet's error,";
  if (text == "\u00A0") return "a non-breaking space";
  if (text == "NaN") return "the field 'NaN', which is not JSON,";
  if (token.symbol == Symbol::Blank || text != cli::firstCharacter(text)) {
    return "the field " + cli::inQuotes(text);
  }
  if (cli::printable(text).empty()) return "a control character";
  return "the character " + cli::inQuotes(text);
}

bool showsEmptyCells(const Tokens& cells) {
  return count(cells, Symbol::Empty) + count(cells, Symbol::Blank) > 0;
}

// `X,-,-,X,X,O,O,O,`
bool mayHaveStraySeparator(const Tokens& cells) {
  const bool hasEmptyEnd = cells.front().text.empty() || cells.back().text.empty();
  return hasEmptyEnd && count(cells, Symbol::Empty) > 0;
}

// `X0X0X0000`. A lone zero in cell 0, among letters O, is that cell's own number.
bool hasDoubtfulZeros(const Tokens& cells) {
  const auto zeros = static_cast<std::size_t>(std::ranges::count(cells, "0", &Token::text));
  if (zeros == 0 || zeros == cells.size() || zeros != count(cells, Symbol::Number)) return false;
  const bool isOwnNumber = zeros == 1 && cells[0].text == "0" && count(cells, Symbol::O) > 0;
  return !isOwnNumber && !showsEmptyCells(cells);
}

// The first reading that fits every cell, or else the one that gets furthest.
std::string bestReadingOf(const Tokens& cells) {
  if (showsEmptyCells(cells)) return marksAndEmpties(cells);
  const bool areDigits = count(cells, Symbol::Number) == cells.size();
  return std::max({areDigits ? codeDigits(cells) : "", ownNumbers(cells, 0), ownNumbers(cells, 1)},
                  [](const auto& one, const auto& other) { return one.size() < other.size(); });
}

}  // namespace

std::string codeDigits(const Tokens& cells) {
  constexpr std::string_view kByDigit = "-XO";
  std::string board;
  for (const Token& token : cells) {
    const auto digit = cli::parseNumber<std::size_t>(token.text);
    if (!digit || *digit >= kByDigit.size()) break;
    board += kByDigit[*digit];
  }
  return board;
}

std::string ownNumbers(const Tokens& cells, int first) {
  std::string board;
  for (int own = first; const Token& token : cells) {
    const std::optional<char> cell = isNumber(token, own++) ? '-' : plainCellOf(token);
    if (!cell) break;
    board += *cell;
  }
  return board;
}

std::string marksAndEmpties(const Tokens& cells) {
  std::string board;
  for (const Token& token : cells) {
    const std::optional<char> cell = plainCellOf(token);
    if (!cell) break;
    board += *cell;
  }
  return board;
}

std::optional<Error> findUnknownCell(const Tokens& cells, const Notation& notation) {
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (canBeCell(cells[cell], notation)) continue;
    return Error{describe(cells[cell]) + atPosition(cell) +
                 " is not X, O or an empty cell; see --marks"};
  }
  return std::nullopt;
}

Result<std::string> plainBoardOf(const Tokens& cells, const Notation& notation) {
  if (!notation.isBoard(cells.size())) return notation.wrongCount(cells.size());
  if (auto unknown = findUnknownCell(cells, notation)) return *unknown;
  if (mayHaveStraySeparator(cells)) {
    return Error{"the empty field at one end could be a cell or a stray separator"};
  }
  if (hasDoubtfulZeros(cells)) {
    return Error{"0 could be a nought or an empty cell; say which with --marks"};
  }
  std::string board = bestReadingOf(cells);
  if (board.size() == cells.size()) return board;
  return Error{"the number " + cells[board.size()].text + atPosition(board.size()) +
               " does not fit; see --marks"};
}

}  // namespace ttt::reader
