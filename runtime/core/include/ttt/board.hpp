#ifndef TTT_BOARD_HPP_INCLUDED
#define TTT_BOARD_HPP_INCLUDED
#include "ttt/detail/hide_macros.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "ttt/mark.hpp"

namespace ttt {

/// A board in base 3, with empty 0, X 1 and O 2. Cell 0 is the lowest digit: XO------- is 7.
using BoardCode = std::uint16_t;

/// A board as text, held without the heap.
struct BoardText {
  std::array<char, 19> characters{};

  constexpr const char* c_str() const { return characters.data(); }
  constexpr operator std::string_view() const { return c_str(); }
  constexpr bool operator==(std::string_view text) const { return text == c_str(); }
#ifndef __cpp_impl_three_way_comparison  // C++20 derives it.
  constexpr bool operator!=(std::string_view text) const { return text != c_str(); }
#endif

  template <class Stream>
  friend Stream& operator<<(Stream& stream, const BoardText& text) {
    stream << text.c_str();
    return stream;
  }
};

/// A 3x3 board. Cells are numbered 3 * row + column, from 0 at the top left. It assumes that X
/// moved first. Use Game if O did.
class Board {
 public:
  static constexpr int kSide = 3;
  static constexpr int kCells = kSide * kSide;
  static constexpr std::array<std::array<int, kSide>, 8> kLines{
      {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

  /// Reads nine characters of `X`, `O`, and `-` or `.`. The board may still have a flaw().
  static constexpr std::optional<Board> parse(std::string_view text) {
    if (text.size() != kCells) return std::nullopt;
    Board board;
    int cell = 0;
    for (const char character : text) {
      if (character == 'X' || character == 'O') {
        board.set(cell, character == 'X' ? Mark::X : Mark::O);
      } else if (character != '-' && character != '.') {
        return std::nullopt;
      }
      ++cell;
    }
    return board;
  }

  constexpr Mark at(int row, int column) const { return cells_[index(row)][index(column)]; }
  constexpr Mark at(int cell) const { return at(cell / kSide, cell % kSide); }
  constexpr void set(int cell, Mark mark) {
    cells_[index(cell / kSide)][index(cell % kSide)] = mark;
  }

  /// The board after the side to move takes `cell`, which must be empty.
  constexpr Board after(int cell) const {
    Board next = *this;
    next.set(cell, sideToMove());
    return next;
  }

  constexpr int count(Mark mark) const {
    int total = 0;
    for (const auto& row : cells_) {
      for (const Mark cell : row) total += cell == mark ? 1 : 0;
    }
    return total;
  }

  constexpr Mark sideToMove() const { return count(Mark::X) > count(Mark::O) ? Mark::O : Mark::X; }

  /// Mark::Empty while neither side has a line.
  constexpr Mark winner() const {
    if (hasLine(Mark::X)) return Mark::X;
    return hasLine(Mark::O) ? Mark::O : Mark::Empty;
  }

  constexpr bool isInCompletedLine(int cell) const {
    bool found = false;
    for (const auto& line : kLines) {
      const bool crosses = line[0] == cell || line[1] == cell || line[2] == cell;
      found = found || (crosses && ownerOf(line) != Mark::Empty);
    }
    return found;
  }

  constexpr bool isTie() const { return count(Mark::Empty) == 0 && winner() == Mark::Empty; }
  constexpr bool isFinished() const { return count(Mark::Empty) == 0 || winner() != Mark::Empty; }

  constexpr Flaw flaw() const {
    const Flaw inCounts = flawInCounts(count(Mark::X), count(Mark::O));
    if (inCounts != Flaw::None) return inCounts;
    return hasLine(sideToMove()) ? Flaw::PlayAfterWin : Flaw::None;
  }

  constexpr BoardCode code() const {
    int code = 0;
    for (int cell = kCells - 1; cell >= 0; --cell) code = 3 * code + static_cast<int>(at(cell));
    return static_cast<BoardCode>(code);
  }

  /// The board with X for O and O for X. If O opened, this is the same game as X opens it.
  constexpr Board swapped() const {
    Board other = *this;
    for (auto& row : other.cells_) {
      for (Mark& cell : row) cell = cell == Mark::Empty ? cell : opponentOf(cell);
    }
    return other;
  }

  /// The nine characters that parse() reads.
  constexpr BoardText text() const {
    BoardText text;
    for (int cell = 0; cell < kCells; ++cell) text.characters[index(cell)] = toChar(at(cell));
    return text;
  }

  /// Three rows such as "|X O|\n".
  constexpr BoardText toString() const {
    BoardText text;
    std::size_t next = 0;
    for (const auto& row : cells_) {
      text.characters[next++] = '|';
      for (const Mark cell : row) text.characters[next++] = toChar(cell, ' ');
      text.characters[next++] = '|';
      text.characters[next++] = '\n';
    }
    return text;
  }

  constexpr bool operator==(const Board& other) const { return code() == other.code(); }
  constexpr bool operator!=(const Board& other) const { return code() != other.code(); }

 private:
  static constexpr std::size_t index(int value) { return static_cast<std::size_t>(value); }

  constexpr Mark ownerOf(const std::array<int, kSide>& line) const {
    return at(line[0]) == at(line[1]) && at(line[1]) == at(line[2]) ? at(line[0]) : Mark::Empty;
  }

  constexpr bool hasLine(Mark mark) const {
    bool found = false;
    for (const auto& line : kLines) found = found || ownerOf(line) == mark;
    return found;
  }

  std::array<std::array<Mark, kSide>, kSide> cells_{};
};

using TicTacToeBoard = Board;

}  // namespace ttt

#include "ttt/detail/restore_macros.hpp"
#endif
