#include "solve/statistics.hpp"

#include <array>
#include <utility>

#include "solve/symmetry.hpp"

namespace ttt::gen {

Statistics gatherStatistics(const Solution& solution, const Progress& progress) {
  const BoardIndex& index = solution.index();
  const auto symmetries = Symmetry::allOf(solution.rules());
  const int lastPly = solution.rules().cells();
  Statistics statistics;
  statistics.perPly.resize(lastPly + 1);
  std::vector<std::uint64_t> gamesFromChild;
  for (int ply = lastPly; ply >= 0; --ply) {
    if (progress) progress("counting", lastPly - ply, lastPly);
    std::vector<std::uint64_t> gamesFrom(index.size(ply));
    solution.forEachPosition(ply, [&](const Slot& slot) {
      ++statistics.perPly[ply];
      statistics.upToSymmetry += isRepresentative(slot.marks, symmetries) ? 1 : 0;
      std::uint64_t games = 0;
      if (solution.isPlayable(slot)) {
        index.forEachMove(slot, [&](int, std::uint32_t child) { games += gamesFromChild[child]; });
      } else {
        ++statistics.finished;
        games = 1;
      }
      gamesFrom[slot.number] = games;
    });
    statistics.positions += statistics.perPly[ply];
    gamesFromChild = std::move(gamesFrom);
  }
  statistics.games = gamesFromChild.front();
  statistics.start = solution.outcome(index.slotOf({}));
  return statistics;
}

void writeStatistics(const Rules& rules, const Statistics& statistics, std::ostream& out) {
  constexpr std::array kResults{"o-wins", "tie", "x-wins"};
  out << "rules: " << rules.describe() << "\npositions: " << statistics.positions << "\nper ply:";
  for (const std::uint64_t count : statistics.perPly) out << ' ' << count;
  out << "\nfinished: " << statistics.finished
      << "\nplayable: " << statistics.positions - statistics.finished
      << "\nup to symmetry: " << statistics.upToSymmetry << "\ngames: " << statistics.games
      << "\nresult: " << kResults[statistics.start.value + 1]
      << "\nplies: " << statistics.start.plies << '\n';
}

}  // namespace ttt::gen
