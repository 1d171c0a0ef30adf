#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "ttt/rules.hpp"

namespace ttt::threats {

constexpr Cells only(int cell) { return Cells{1} << cell; }
constexpr int firstOf(Cells cells) { return std::countr_zero(cells); }
constexpr Cells withoutFirst(Cells cells) { return cells & (cells - 1); }
constexpr bool atMostOne(Cells cells) { return withoutFirst(cells) == 0; }

/// std::popcount is a library call unless the compiler's flags promise the instruction.
constexpr int countOf(Cells cells) {
  cells -= cells >> 1U & 0x5555555555555555U;
  cells = (cells & 0x3333333333333333U) + (cells >> 2U & 0x3333333333333333U);
  return static_cast<int>(((cells + (cells >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >>
                          56U);
}

/// A set's cells for a range-for, ascending. Unlike membersOf, it allocates nothing.
class Members {
 public:
  explicit Members(Cells cells) : rest_(cells) {}

  Members begin() const { return *this; }
  static Members end() { return Members(0); }

  int operator*() const { return firstOf(rest_); }
  void operator++() { rest_ = withoutFirst(rest_); }
  bool operator==(const Members&) const = default;

 private:
  Cells rest_;
};

/// A position as the side to move sees it, so it does not matter who opened. Nobody has a line.
struct Board {
  Cells mover = 0;
  Cells waiter = 0;
  Cells empty = 0;

  Board after(int cell) const { return {waiter, mover | only(cell), empty ^ only(cell)}; }
  Board afterPass() const { return {waiter, mover, empty}; }

  bool operator==(const Board&) const = default;
};

/// The base-3 code of a board, with 1 for the mover and 2 for the waiter. 64 digits need two words,
/// and the one for cells 32 to 63 comes first, so that codes sort as numbers do.
using BoardCode = std::array<std::uint64_t, 2>;

inline BoardCode codeOf(const Board& board) {
  BoardCode code{};
  for (int cell = Rules::kMostCells - 1; cell >= 0; --cell) {
    std::uint64_t& word = code[cell >= 32 ? 0 : 1];
    word = 3 * word + (board.mover >> cell & 1U) + 2 * (board.waiter >> cell & 1U);
  }
  return code;
}

/// The lines of a game. One is open for a side if the other side has no mark on it.
class Lines {
 public:
  explicit Lines(const Rules& rules) : all_(rules.lines()) {
    for (const Cells line : all_) {
      for (const int cell : Members(line)) through_[cell].push_back(line);
    }
  }

  const std::vector<Cells>& all() const { return all_; }
  const std::vector<Cells>& through(int cell) const { return through_[cell]; }

 private:
  std::vector<Cells> all_;
  std::array<std::vector<Cells>, Rules::kMostCells> through_;
};

/// The cells with which the mover would complete one of the lines.
inline Cells winningCells(const std::vector<Cells>& lines, const Board& board) {
  Cells cells = 0;
  for (const Cells line : lines) {
    const Cells missing = line & ~board.mover;
    cells |= atMostOne(missing) ? missing : 0;
  }
  return cells & board.empty;
}

/// The cells after which the waiter cannot complete one of the lines: any, the one block, or none.
inline Cells safeCells(const std::vector<Cells>& lines, const Board& board) {
  const Cells threats = winningCells(lines, board.afterPass());
  if (threats == 0) return board.empty;
  return atMostOne(threats) ? threats : 0;
}

}  // namespace ttt::threats
