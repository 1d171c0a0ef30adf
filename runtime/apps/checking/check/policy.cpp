#include "policy.hpp"

#include <bit>
#include <unordered_set>

namespace ttt::checking {
namespace {

// A position that a breadth-first search has reached, and the way there.
struct Step {
  Marks marks;
  std::uint32_t from = 0;
  int cell = 0;
};

std::vector<int> gameTo(std::size_t last, const std::vector<Step>& steps) {
  std::vector<int> cells;
  for (; last != 0; last = steps[last].from) cells.insert(cells.begin(), steps[last].cell);
  return cells;
}

}  // namespace

void Policy::add(const Position& position, int cell, const std::string& written) {
  Answer& answer = answers_[position.marks()];
  if (position.isLegal(cell)) {
    answer.moves |= Cells{1} << cell;
  } else {
    answer.illegal = cell;
    illegalMoves_[position.marks()] = written;
  }
}

// Marks that make no line can be played in any order, so every such board is reachable.
std::size_t Policy::playable() const {
  const Cells all = rules().allCells();
  constexpr int kHasALine = -2;
  std::vector<int> sizes(all + 1);
  for (Cells set = 0; set <= all; ++set) {
    sizes[set] = start_.with(Marks{set, 0}).lines(Mark::X) > 0 ? kHasALine : std::popcount(set);
  }
  std::size_t count = 0;
  for (Cells opener = 0; opener <= all; ++opener) {
    if (sizes[opener] == kHasALine) continue;
    const Cells rest = all ^ opener;
    for (Cells other = 0; other != rest; other = (other - rest) & rest) {
      count += sizes[other] == sizes[opener] || sizes[other] == sizes[opener] - 1 ? 1 : 0;
    }
  }
  return count;
}

Verdict Policy::verdictFor(Mark side) const {
  Verdict verdict;
  std::vector<Step> steps(1);
  std::unordered_set<Marks, Hash> seen;
  for (std::uint32_t at = 0; at < steps.size(); ++at) {
    const Position position = start_.with(steps[at].marks);
    const auto lostWith = [&](int cell, const Position& end) {
      Verdict lost{Verdict::Kind::Beaten, end, gameTo(at, steps)};
      lost.game.push_back(cell);
      return lost;
    };
    Cells moves = position.empty();
    if (position.sideToMove() == side) {
      const auto answer = answers_.find(position.marks());
      if (answer == answers_.end()) {
        if (verdict.kind == Verdict::Kind::Unbeaten)
          verdict = {Verdict::Kind::Unknown, position, gameTo(at, steps)};
        continue;
      }
      if (const auto illegal = answer->second.illegal) {
        Verdict forfeit = lostWith(*illegal, position);
        forfeit.illegalMove = illegalMoves_.at(answer->first);
        return forfeit;
      }
      moves = answer->second.moves;
    }
    for (const int cell : membersOf(moves)) {
      const Position next = position.after(cell);
      if (next.winner() == opponentOf(side)) return lostWith(cell, next);
      if (!next.isOver() && seen.insert(next.marks()).second)
        steps.push_back({next.marks(), at, cell});
    }
  }
  return verdict;
}

}  // namespace ttt::checking
