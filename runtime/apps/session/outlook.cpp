#include "ttt/session/outlook.hpp"

#include <algorithm>
#include <bit>

namespace ttt::session {
namespace {

// Where every move loses as fast, one that blocks a threat at least looks like a defence.
int bestMoveIn(Engine& engine, const Position& position, std::optional<int> played) {
  const MoveValue best = engine.bestValue(position);
  std::vector<int> preferred;
  if (best.value < 0) preferred = membersOf(position.threats(opponentOf(position.sideToMove())));
  if (played) preferred.insert(preferred.begin(), *played);
  const auto found = std::ranges::find(
      preferred, best.rank(), [&](int cell) { return engine.valueOf(position, cell).rank(); });
  return found == preferred.end() ? best.cell : *found;
}

bool canCompleteALine(const Position& position, Mark side) {
  const int movesLeft =
      (std::popcount(position.empty()) + (side == position.sideToMove() ? 1 : 0)) / 2;
  return std::ranges::any_of(position.allLines(), [&](Cells line) {
    const Cells missing = line & ~position.marks().of(side);
    return missing != 0 && (missing & ~position.empty()) == 0 &&
           std::popcount(missing) <= movesLeft;
  });
}

}  // namespace

std::vector<int> continuationOf(Engine& engine, std::span<const Move> game, std::size_t index) {
  const std::span<const Move> later = game.subspan(index + 1);
  std::vector<int> cells;
  bool keepsToGame = true;
  for (Position position = game[index].position.after(game[index].cell); !position.isOver();) {
    keepsToGame = keepsToGame && cells.size() < later.size();
    const auto played = keepsToGame ? std::optional(later[cells.size()].cell) : std::nullopt;
    cells.push_back(bestMoveIn(engine, position, played));
    keepsToGame = cells.back() == played;
    position = position.after(cells.back());
  }
  return cells;
}

bool canNobodyWin(const Position& position) {
  return position.legalMoves().size() > 1 && position.lines(Mark::X) == position.lines(Mark::O) &&
         !canCompleteALine(position, Mark::X) && !canCompleteALine(position, Mark::O);
}

}  // namespace ttt::session
