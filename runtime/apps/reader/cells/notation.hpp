#pragma once

#include "cells/fields.hpp"
#include "result.hpp"
#include "ttt/reader/board_reader.hpp"

namespace ttt::reader {

enum class Symbol : std::uint8_t {
  X,
  O,
  Empty,
  Blank,   ///< An empty cell, unless it is only padding.
  Number,  ///< What it means depends on the rest of the board.
  Unknown
};

inline bool isMark(Symbol symbol) { return symbol == Symbol::X || symbol == Symbol::O; }

/// What stands for one cell.
struct Token {
  std::string text;
  Symbol symbol;

  bool isLongDash() const;
};

using Tokens = std::vector<Token>;

std::size_t count(const Tokens& tokens, Symbol symbol);

/// How many cells a board has, and what the input calls them.
struct Notation : Options {
  static constexpr std::size_t kCubeCells = 27;

  std::size_t width() const { return static_cast<std::size_t>(rules.columns); }
  std::size_t cells() const { return static_cast<std::size_t>(rules.cells()); }
  std::size_t height() const { return cells() / width(); }

  bool isBoard(std::size_t size) const {
    return size == cells() || (mayBeCube && size == kCubeCells);
  }
  bool isBoardOrRow(std::size_t size) const { return isBoard(size) || size == width(); }
  Error wrongCount(std::size_t size) const;

  bool placesColumns() const {
    return !boardColumn.empty() || !moveColumn.empty() || !sideColumn.empty();
  }

  bool isPlain(std::string_view text) const {
    return isBoard(text.size()) && marks.empty() && isPlainText(text);
  }

  Symbol symbolOf(std::string_view word) const;

  /// A word that is known as a whole, or else its marks and characters.
  Tokens tokensOf(std::string_view word) const;

  /// Trims the fields and parts them at spaces too.
  Fields wordsOf(Run fields) const;
};

}  // namespace ttt::reader
