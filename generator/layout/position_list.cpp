#include "layout/position_list.hpp"

#include <algorithm>
#include <utility>

namespace ttt::gen {
namespace {

template <class Visit>
void forEachListed(const Solution& solution, int ply, const std::vector<Symmetry>& symmetries,
                   Visit visit) {
  solution.forEachPosition(ply, [&](const Slot& slot) {
    if (solution.isPlayable(slot) && isRepresentative(slot.marks, symmetries)) visit(slot);
  });
}

}  // namespace

int PositionList::bestMove(Marks marks) const {
  const Representative image = representativeOf(marks, symmetries);
  const auto found = std::ranges::lower_bound(records, image.code, {}, &Record::code);
  if (found == records.end() || found->code != image.code) return -1;
  return image.symmetry->source()[found->move];
}

std::size_t countRecords(const Solution& solution, const std::vector<Symmetry>& symmetries) {
  std::size_t count = 0;
  for (int ply = 0; ply < solution.rules().cells(); ++ply) {
    forEachListed(solution, ply, symmetries, [&](const Slot&) { ++count; });
  }
  return count;
}

PositionList listPositions(const Solution& solution, const Strategy& strategy,
                           std::vector<Symmetry> symmetries) {
  std::vector<Record> records;
  for (int ply = 0; ply < solution.rules().cells(); ++ply) {
    const auto earlierPlies = std::ssize(records);
    forEachListed(solution, ply, symmetries, [&](const Slot& slot) {
      const Outcome outcome = solution.outcome(slot);
      records.push_back({symmetries.front().codeOfImage(slot.marks), strategy[ply][slot.number],
                         static_cast<std::int8_t>(outcome.value),
                         static_cast<std::uint8_t>(outcome.plies)});
    });
    // Each ply arrives in the order of its codes.
    std::ranges::inplace_merge(records, records.begin() + earlierPlies, {}, &Record::code);
  }
  return {std::move(symmetries), std::move(records)};
}

}  // namespace ttt::gen
