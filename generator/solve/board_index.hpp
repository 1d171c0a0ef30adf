#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "solve/code.hpp"

namespace ttt::gen {

/// A board and its place in the index.
struct Slot {
  Marks marks;
  int ply = 0;
  std::uint32_t number = 0;  ///< Among the boards of this ply.
  Code high = 0;             ///< The codes of the two halves of the board.
  Code low = 0;
};

/// Numbers the boards of each ply without gaps, so that plain arrays replace a hash table: 4x4
/// needs 10 million slots where its codes span 43 million.
///
/// A board is split in two halves. The ply and the high half fix how many marks of each side the
/// low half holds, so `number = start[ply][high] + rank of the low half among those like it`.
class BoardIndex {
 public:
  explicit BoardIndex(int cells);

  std::size_t size(int ply) const { return start_[ply].back(); }

  /// X must have as many marks as O, or one more.
  Slot slotOf(Marks marks) const;

  /// Calls `visit(Slot)` for each board of a ply, in the order of their numbers.
  template <class Visit>
  void forEachBoard(int ply, Visit visit) const {
    std::uint32_t number = 0;
    for (Code high = 0; high < powerOfThree(cells_ - lowCells_); ++high) {
      const Marks upper{halves_[high].x << lowCells_, halves_[high].o << lowCells_};
      for (const Code low : lowHalvesFor(ply, high)) {
        const Marks whole{upper.x | halves_[low].x, upper.o | halves_[low].o};
        visit(Slot{whole, ply, number++, high, low});
      }
    }
  }

  /// Calls `visit(cell, number in the next ply)` for each empty cell, in ascending order.
  template <class Visit>
  void forEachMove(const Slot& slot, Visit visit) const {
    const std::uint32_t* start = start_[slot.ply + 1].data();
    const std::uint32_t* rank = rank_.data();
    const auto& steps = steps_[slot.ply % 2];
    for (Cells empty = allCells_ & ~slot.marks.taken(); empty != 0; empty &= empty - 1) {
      const int cell = std::countr_zero(empty);
      visit(cell, start[slot.high + steps[cell].high] + rank[slot.low + steps[cell].low]);
    }
  }

 private:
  struct Step {
    Code high = 0;
    Code low = 0;
  };

  const std::vector<Code>& lowHalvesFor(int ply, Code high) const;

  int cells_;
  int lowCells_;
  Cells allCells_;
  std::array<std::array<Step, kMostCells>, 2> steps_{};  // [mover][cell]: what a move adds
  std::vector<Marks> halves_;                            // by the half's code
  std::vector<Code> codeOfCells_;                        // by a half's set of cells
  std::vector<std::uint32_t> rank_;                      // by the low half's code
  std::vector<std::vector<std::uint32_t>> start_;        // [ply][high half's code]
  std::array<std::array<std::vector<Code>, kMostCells / 2 + 1>, kMostCells / 2 + 1> byCounts_;
};

/// A value for each slot: [ply][number].
template <class Value>
using ByPly = std::vector<std::vector<Value>>;

}  // namespace ttt::gen
