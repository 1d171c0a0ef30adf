#pragma once
#include "ttt/detail/hide_macros.hpp"
#include "ttt/detail/need_cpp20.hpp"

#include <bit>
#include <optional>
#include <string_view>

#include "ttt/cube/geometry.hpp"
#include "ttt/mark.hpp"

namespace ttt::cube {

/// A position of the 3x3x3 game. Play goes on until it is full, and the most lines win.
class Position {
 public:
  constexpr Position() = default;

  /// Gives nothing unless the sets are apart, and X has as many cells as O or one more.
  static constexpr std::optional<Position> of(Cells x, Cells o) {
    if ((x & o) != 0 || (x | o) > kAllCells) return std::nullopt;
    if (flawInCounts(std::popcount(x), std::popcount(o)) != Flaw::None) return std::nullopt;
    return std::popcount(x) == std::popcount(o) ? Position(x, o) : Position(o, x);
  }

  /// Reads 27 characters of `X`, `O` and `-`, layer after layer.
  static constexpr std::optional<Position> parse(std::string_view text) {
    if (text.size() != kCells) return std::nullopt;
    Cells x = 0;
    Cells o = 0;
    Cells cell = 1;
    for (const char character : text) {
      if (character != 'X' && character != 'O' && character != '-') return std::nullopt;
      x |= character == 'X' ? cell : 0;
      o |= character == 'O' ? cell : 0;
      cell <<= 1U;
    }
    return of(x, o);
  }

  /// The cells of the side to move, and of the other side.
  constexpr Cells mover() const { return mover_; }
  constexpr Cells waiter() const { return waiter_; }
  constexpr Cells empty() const { return kAllCells & ~(mover_ | waiter_); }
  constexpr Cells cellsOf(Mark mark) const {
    if (mark == Mark::Empty) return empty();
    return mark == sideToMove() ? mover_ : waiter_;
  }

  constexpr int emptyCount() const { return std::popcount(empty()); }
  constexpr bool isFull() const { return empty() == 0; }
  constexpr Mark sideToMove() const { return emptyCount() % 2 == 1 ? Mark::X : Mark::O; }
  constexpr int lines(Mark mark) const { return linesWithin(cellsOf(mark)); }

  /// The mover's completed lines minus the other side's.
  constexpr int lead() const { return linesWithin(mover_) - linesWithin(waiter_); }

  /// The position after the side to move takes `cell`, which must be empty.
  constexpr Position after(int cell) const { return {waiter_, mover_ | bit(cell)}; }

 private:
  constexpr Position(Cells mover, Cells waiter) : mover_(mover), waiter_(waiter) {}

  Cells mover_ = 0;
  Cells waiter_ = 0;
};

}  // namespace ttt::cube

#include "ttt/detail/restore_macros.hpp"
