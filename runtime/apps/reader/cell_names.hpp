#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Step three of reading a board: say what each cell holds.
namespace ttt::reader {

enum class Symbol : std::uint8_t {
  X,
  O,
  Empty,
  Blank,   ///< A space or an empty field: an empty cell, unless it is only padding.
  Number,  ///< What it means depends on the rest of the board.
  Unknown
};

inline constexpr std::size_t kRowCells = 3;
inline constexpr std::size_t kClassicCells = 9;
inline constexpr std::size_t kCubeCells = 27;

constexpr bool isWholeCount(std::size_t cells) {
  return cells == kRowCells || cells == kClassicCells || cells == kCubeCells;
}

/// The text of each cell, as it was written.
using CellTexts = std::vector<std::string>;

Symbol symbolOf(std::string_view cell);
bool isLongDash(std::string_view character);

inline bool isKnown(std::string_view cell) { return symbolOf(cell) != Symbol::Unknown; }

/// Throws ReadError for the first cell that is Unknown.
void checkSymbols(const CellTexts& cells);

/// The board in `X`, `O` and `-`. Throws ReadError where that would take a guess.
std::string nameCells(const CellTexts& cells);

}  // namespace ttt::reader
