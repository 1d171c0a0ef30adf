#include "solve/board_index.hpp"

namespace ttt::gen {

BoardIndex::BoardIndex(int cells)
    : cells_(cells),
      lowCells_((cells + 1) / 2),
      allCells_((Cells{1} << cells) - 1),
      codeOfCells_(std::size_t{1} << lowCells_),
      start_(cells + 1) {
  for (Code code = 0; code < powerOfThree(lowCells_); ++code) {
    const Marks half = decode(code);
    auto& alike = byCounts_[std::popcount(half.x)][std::popcount(half.o)];
    halves_.push_back(half);
    rank_.push_back(static_cast<std::uint32_t>(alike.size()));
    alike.push_back(code);
    if (half.o == 0) codeOfCells_[half.x] = code;
  }
  for (Code digit = 1; digit <= 2; ++digit) {
    for (int cell = 0; cell < cells; ++cell) {
      steps_[digit - 1][cell] = cell < lowCells_ ? Step{0, digit * powerOfThree(cell)}
                                                 : Step{digit * powerOfThree(cell - lowCells_), 0};
    }
  }
  for (int ply = 0; ply <= cells; ++ply) {
    auto& start = start_[ply];
    start.push_back(0);
    for (Code high = 0; high < powerOfThree(cells - lowCells_); ++high) {
      start.push_back(start.back() + static_cast<std::uint32_t>(lowHalvesFor(ply, high).size()));
    }
  }
}

Slot BoardIndex::slotOf(Marks marks) const {
  const Cells lowMask = (Cells{1} << lowCells_) - 1;
  const Code low = codeOfCells_[marks.x & lowMask] + 2 * codeOfCells_[marks.o & lowMask];
  const Code high = codeOfCells_[marks.x >> lowCells_] + 2 * codeOfCells_[marks.o >> lowCells_];
  const int ply = marks.ply();
  return {marks, ply, start_[ply][high] + rank_[low], high, low};
}

const std::vector<Code>& BoardIndex::lowHalvesFor(int ply, Code high) const {
  static const std::vector<Code> kNone;
  const int xMarks = (ply + 1) / 2 - std::popcount(halves_[high].x);
  const int oMarks = ply / 2 - std::popcount(halves_[high].o);
  return xMarks < 0 || oMarks < 0 ? kNone : byCounts_[xMarks][oMarks];
}

}  // namespace ttt::gen
