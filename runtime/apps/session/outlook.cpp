#include "ttt/session/outlook.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace ttt::session {
namespace {

// Of two losses whose lengths are not exact, neither is known to be the slower.
bool isAsGood(const MoveValue& move, const MoveValue& best) {
  const bool areAlike = move.value < 0 && move.proof == Proof::Result && best.proof == move.proof;
  return move.isProved() && (areAlike || move.rank() >= best.rank());
}

// Where every move loses as fast, one that blocks a threat at least looks like a defence.
std::optional<int> bestMoveIn(Engine& engine, const Position& position, std::optional<int> played) {
  const MoveValue best = engine.bestValue(position);
  if (!best.isProved()) return std::nullopt;
  std::vector<int> preferred;
  if (best.value < 0) preferred = membersOf(position.threats(opponentOf(position.sideToMove())));
  if (played) preferred.insert(preferred.begin(), *played);
  for (const int cell : preferred) {
    if (isAsGood(engine.valueOf(position, cell), best)) return cell;
  }
  return best.cell;
}

// Best play from `position` to the end, which keeps to the `later` moves while those are best.
std::vector<int> bestPlayFrom(Engine& engine, Position position, std::span<const Move> later) {
  std::vector<int> cells;
  bool keepsToGame = true;
  while (!position.isOver()) {
    keepsToGame = keepsToGame && cells.size() < later.size();
    const auto played = keepsToGame ? std::optional(later[cells.size()].cell) : std::nullopt;
    const std::optional<int> best = bestMoveIn(engine, position, played);
    if (!best) break;
    cells.push_back(*best);
    keepsToGame = best == played;
    position = position.after(*best);
  }
  return cells;
}

bool canCompleteALine(const Position& position, Mark side) {
  const int movesLeft =
      (std::popcount(position.empty()) + (side == position.sideToMove() ? 1 : 0)) / 2;
  return std::any_of(position.allLines().begin(), position.allLines().end(), [&](Cells line) {
    const Cells missing = line & ~position.marks().of(side);
    return missing != 0 && (missing & ~position.empty()) == 0 &&
           std::popcount(missing) <= movesLeft;
  });
}

}  // namespace

std::vector<int> continuationOf(Engine& engine, std::span<const Move> game, std::size_t index) {
  const auto& [position, cell] = game[index];
  return bestPlayFrom(engine, position.after(cell), game.subspan(index + 1));
}

std::vector<int> punishmentOf(Engine& engine, std::span<const Move> game, std::size_t index) {
  Position position = game[index].position.after(game[index].cell);
  const Mark gainer = position.sideToMove();
  const MoveValue reply = engine.bestValue(position);  // The one that the lesson's text names.
  const bool wasPlayed = index + 1 < game.size() && game[index + 1].cell == reply.cell;
  std::vector<int> cells = bestPlayFrom(engine, position.after(reply.cell),
                                        wasPlayed ? game.subspan(index + 2) : game.last(0));
  cells.insert(cells.begin(), reply.cell);

  // The lead is looked at after each of the gainer's moves.
  std::size_t count = cells.size();
  for (std::size_t made = 1; made <= cells.size(); ++made) {
    const Position before = std::exchange(position, position.after(cells[made - 1]));
    if (before.sideToMove() != gainer) continue;
    if (position.lines(gainer) - position.lines(opponentOf(gainer)) < reply.value) {
      count = cells.size();
    } else if (position.lines(gainer) > before.lines(gainer)) {
      count = std::min(count, made);
    }
  }
  cells.resize(count);
  return cells;
}

std::optional<std::size_t> startOfLastRun(Engine& engine, std::span<const Move> game) {
  std::optional<std::size_t> start;
  for (std::size_t count = game.size(); count >= 2; count -= 2) {
    const auto& [position, cell] = game[count - 2];
    if (engine.valueOf(position, cell).value >= 0) break;
    start = count - 2;
    if (position.threats(opponentOf(position.sideToMove())) == 0) break;
  }
  return start;
}

bool canNobodyWin(const Position& position) {
  return position.legalMoves().size() > 1 && position.lines(Mark::X) == position.lines(Mark::O) &&
         !canCompleteALine(position, Mark::X) && !canCompleteALine(position, Mark::O);
}

}  // namespace ttt::session
