#pragma once

#include <array>
#include <bit>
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

}  // namespace ttt::threats
