#ifndef TTT_MARK_HPP_INCLUDED
#define TTT_MARK_HPP_INCLUDED
#include "ttt/detail/hide_macros.hpp"

#include <cstdint>

namespace ttt {

/// What a cell holds. The values are the digits of the board code.
enum class Mark : std::uint8_t { Empty = 0, X = 1, O = 2 };

constexpr Mark opponentOf(Mark mark) { return mark == Mark::X ? Mark::O : Mark::X; }

constexpr char toChar(Mark mark, char empty = '-') {
  if (mark == Mark::Empty) return empty;
  return mark == Mark::X ? 'X' : 'O';
}

/// Why no game leads to a board.
enum class Flaw : std::uint8_t { None, TooManyX, TooManyO, PlayAfterWin };

/// X moves first, so X has as many marks as O, or one more.
constexpr Flaw flawInCounts(int xMarks, int oMarks) {
  if (xMarks > oMarks + 1) return Flaw::TooManyX;
  return oMarks > xMarks ? Flaw::TooManyO : Flaw::None;
}

/// The flaw in words, for a game that `first` opened.
constexpr const char* explain(Flaw flaw, Mark first) {
  switch (flaw) {
    case Flaw::TooManyX:
      return first == Mark::O ? "X has too many marks, as O moves first"
                              : "X has too many marks, so X has moved twice in a row";
    case Flaw::TooManyO:
      return first == Mark::O ? "O has too many marks, so O has moved twice in a row"
                              : "O has too many marks, as X always moves first";
    case Flaw::PlayAfterWin: return "play went on after a win";
    case Flaw::None: break;
  }
  return "";
}

}  // namespace ttt

#include "ttt/detail/restore_macros.hpp"
#endif
