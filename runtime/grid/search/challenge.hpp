#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "search/bit_sets.hpp"
#include "ttt/grid/solver.hpp"

namespace ttt::grid {

/// A line that holds marks of one side at most, with how many that side still needs.
class OpenLine {
 public:
  OpenLine() = default;
  OpenLine(Cells cells, int needs) : word_(static_cast<SmallSet>(cells | needs << kMostCells)) {}

  SmallSet cells() const { return word_ & (kOneNeed - 1); }
  int needs() const { return static_cast<int>(word_ >> kMostCells); }

  /// The chance that a coin gives the side all that it needs, in parts of kCertain.
  std::uint32_t chance() const { return kCertain >> needs(); }
  static constexpr std::uint32_t kCertain = 1U << kMostCells;

  /// Its side takes a cell, on the line or off it.
  void take(SmallSet cell) { word_ -= (word_ & cell) != 0 ? kOneNeed : 0; }

 private:
  static constexpr std::uint32_t kOneNeed = 1U << kMostCells;
  std::uint32_t word_;
};

/// The lines that one side can still complete in time.
class OpenLines {
 public:
  /// There is no branch here, as no processor could predict it.
  void addIf(bool wanted, OpenLine line) {
    lines_[size_] = line;
    size_ += wanted ? 1 : 0;
  }

  std::size_t size() const { return size_; }
  const OpenLine* begin() const { return lines_.data(); }
  const OpenLine* end() const { return begin() + size_; }

  /// The cells of the lines that need `most` marks or fewer.
  SmallSet cells(int most = kMostCells) const {
    SmallSet all = 0;
    for (const OpenLine line : *this) all |= line.needs() <= most ? line.cells() : 0;
    return all;
  }

 private:
  static constexpr int kMostLines = 72;  // Two in a row on 5x5.
  std::size_t size_ = 0;
  std::array<OpenLine, kMostLines> lines_;
};

/// "Does the mover get its way in the next `plies` moves?" One side is the attacker: the side that
/// would win if the last of those moves completed a line. It gets its way if it wins by then, and
/// the defender gets its way if it does not. So the answer is always yes or no, and after a move
/// the same challenge can be asked of the other side, with one ply less.
struct Challenge {
  /// The game must not be over, and there must be an empty cell for each ply.
  Challenge(const Position& position, int plyCount)
      : empty(static_cast<SmallSet>(position.empty())), plies(plyCount) {
    for (const Cells cells : position.allLines()) {
      const OpenLine line(cells, std::popcount(cells & empty));
      mover.addIf((cells & position.waiter()) == 0 && line.needs() <= moverTurns(), line);
      waiter.addIf((cells & position.mover()) == 0 && line.needs() <= waiterTurns(), line);
    }
  }

  /// The challenge after a move that completes no line.
  Challenge(const Challenge& before, SmallSet cell)
      : empty(before.empty ^ cell), plies(before.plies - 1) {
    for (const OpenLine line : before.waiter) mover.addIf((line.cells() & cell) == 0, line);
    for (OpenLine line : before.mover) {
      line.take(cell);
      waiter.addIf(line.needs() <= waiterTurns(), line);
    }
  }

  int moverTurns() const { return (plies + 1) / 2; }
  int waiterTurns() const { return plies / 2; }
  bool moverIsLast() const { return plies % 2 == 1; }

  /// The lines of the side that has the last ply: the attacker's, or in misere the defender's.
  const OpenLines& decisive() const { return moverIsLast() ? mover : waiter; }

  SmallSet empty;
  int plies;
  OpenLines mover;
  OpenLines waiter;
};

}  // namespace ttt::grid
