#pragma once

#include <cstdint>
#include <optional>

#include "ttt/rules.hpp"
#include "ttt/spelling/expected.hpp"
#include "ttt/spelling/fields.hpp"

// What the characters of a board mean: which stand for X, which for O, and which for an empty cell.
namespace ttt::spelling {

enum class Symbol : std::uint8_t {
  X,
  O,
  Empty,
  Blank,   ///< An empty cell, unless it is only padding.
  Number,  ///< What it means depends on the rest of the board.
  Unknown
};

inline bool isMark(Symbol symbol) { return symbol == Symbol::X || symbol == Symbol::O; }

/// The text that stands for one cell, such as `x`, `7` or `null`.
struct Token {
  std::string text;
  Symbol symbol;

  bool isLongDash() const;
};

using Tokens = std::vector<Token>;

std::size_t count(const Tokens& tokens, Symbol symbol);

/// `B...X....`: a letter is no empty cell of a board that has another sign for one.
std::optional<Error> findLetterInDoubt(const Tokens& cells);

/// The game with layers that its count of cells alone names, as 27 name the cube.
const Rules& impliedGame();

/// How many cells a board has, and what the input calls them.
struct Notation {
  Rules rules{};
  bool isGameOpen = true;            ///< No game was named, so a board may be of the implied one.
  std::vector<std::string> marks{};  ///< The words for X, O and an empty cell, or none.

  std::size_t width() const { return static_cast<std::size_t>(rules.columns); }
  std::size_t cells() const { return static_cast<std::size_t>(rules.cells()); }
  std::size_t height() const { return cells() / width(); }

  /// The most that a board can have.
  std::size_t mostCells() const {
    return isGameOpen ? static_cast<std::size_t>(impliedGame().cells()) : cells();
  }

  bool isBoard(std::size_t size) const { return size == cells() || size == mostCells(); }
  bool isBoardOrRow(std::size_t size) const { return isBoard(size) || size == width(); }
  Error wrongCount(std::size_t size) const;

  Symbol symbolOf(std::string_view word) const;

  /// A word that is known as a whole, or else its marks and characters.
  Tokens tokensOf(std::string_view word) const;

  /// Trims the fields and cuts them at spaces too.
  Fields wordsOf(FieldSpan fields) const;

  /// Names the first token that can be no cell.
  std::optional<Error> findUnknownCell(const Tokens& cells) const;

  /// The board in X, O and -, by the one meaning of its numbers that fits every cell.
  Expected<std::string> plainBoardOf(const Tokens& cells) const;
};

}  // namespace ttt::spelling
