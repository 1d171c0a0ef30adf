#include "ttt/session/review.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::session {
namespace {

constexpr std::size_t kMostCellsNamed = 4;

std::string letterOf(Mark mark) { return {toChar(mark)}; }

std::string linesText(int count) { return count == 1 ? "a line" : spelt(count) + " lines"; }

std::string resultText(const MoveValue& move) {
  return std::array{"a loss", "a tie", "a win"}[move.result() + 1];
}

// The lines that `side` would complete by taking the cell.
int linesAt(const Position& position, int cell, Mark side) {
  Marks marks = position.marks();
  (side == Mark::X ? marks.x : marks.o) |= Cells{1} << cell;
  return position.with(marks).lines(side) - position.lines(side);
}

std::string listOf(const std::vector<int>& cells, const CellNames& nameOf, std::string_view last) {
  std::vector<std::string> names(cells.size());
  std::ranges::transform(cells, names.begin(), nameOf);
  if (names.size() > kMostCellsNamed + 1) {
    names.resize(kMostCellsNamed);
    names.push_back(counted(cells.size() - kMostCellsNamed, "other"));
  }
  return listed(names, last);
}

}  // namespace

std::string Reviewer::placesOf(Cells cells) const {
  return listOf(membersOf(cells), nameOf_, "and");
}

std::string Reviewer::threatsAt(Cells cells) const {
  const int count = std::popcount(cells);
  return (count == 1 ? "a threat at " : spelt(count) + " threats, at ") + placesOf(cells);
}

std::string Reviewer::meritOf(const Move& move) const {
  const auto& [position, cell] = move;
  const Rules& rules = position.rules();
  const Mark side = position.sideToMove();
  const Mark other = opponentOf(side);
  const Position after = position.after(cell);
  const int completed = linesAt(position, cell, side);
  if (after.isOver()) {
    const std::string deed =
        completed > 0 ? "completes " + linesText(completed) : "fills the board";
    if (after.winner() == Mark::Empty) return deed + ", for a tie";
    return deed + (after.winner() == side ? ", and wins" : ", and loses");
  }

  const MoveValue value = engine_.valueOf(position, cell);
  std::vector<std::string> deeds;
  if (rules.isMisere()) {
    const int safe = std::popcount(after.empty() & ~after.threats(other));
    if (safe == 0) return "leaves " + letterOf(other) + " only cells that complete a line";
    if (value.value > 0) deeds.push_back("runs " + letterOf(other) + " out of safe cells first");
  } else {
    const Cells made = after.threats(side) & ~position.threats(side);
    if (completed > 0) deeds.push_back("completes " + linesText(completed));
    if (linesAt(position, cell, other) > 0)
      deeds.push_back("blocks " + letterOf(other) + "'s threat");
    if (made != 0) deeds.push_back("makes " + threatsAt(made));
  }
  const std::string outlook =
      std::array{"leads to ", "keeps ", "forces "}[value.result() + 1] + outcomeOf(rules, value);
  if (deeds.empty())
    return outlook + (value.value < 0 ? ", which no move can avoid" : " against any reply");
  return listed(deeds, "and") + (value.value < 0 ? ", but " : ", and ") + outlook;
}

// The side to move wins in so many plies. In three, that can only be by a double threat.
std::string Reviewer::howItLoses(const Position& after, int plies) const {
  const std::string winner = letterOf(after.sideToMove());
  const int reply = engine_.bestMove(after, Random(0));
  if (plies == 1)
    return "leaves " + winner + " a win at " + placesOf(after.threats(after.sideToMove()));
  if (plies == 3) {
    return "lets " + winner + " play " + nameOf_(reply) + ", which leaves " + winner + ' ' +
           threatsAt(after.after(reply).threats(after.sideToMove()));
  }
  return "lets " + winner + " force a win in " + counted(ownMoves({reply, 1, plies}), "move") +
         ", starting at " + nameOf_(reply);
}

std::string Reviewer::faultOf(const Move& move) const {
  const auto& [position, cell] = move;
  const Rules& rules = position.rules();
  const Position after = position.after(cell);
  const MoveValue played = engine_.valueOf(position, cell);
  const MoveValue best = engine_.bestValue(position);
  if (best.plies == 1 && best.value > 0)
    return "misses the win at " + placesOf(position.threats(position.sideToMove()));
  if (played.value == 0) return "gives up " + outcomeOf(rules, best);
  if (after.isOver()) return "completes a line while a safe cell is left";
  if (rules.ending == Ending::LineWins) return howItLoses(after, played.plies - 1);

  const std::string reply = "lets " + letterOf(after.sideToMove()) + " play " +
                            nameOf_(engine_.bestMove(after, Random(0)));
  if (rules.countsLines()) return reply + " and win by " + counted(-played.value, "line");
  return reply + ", and " + letterOf(position.sideToMove()) + " runs out of safe cells first";
}

std::string Reviewer::lessonOf(const Move& move, const std::vector<int>& best) const {
  const auto& [position, cell] = move;
  return "Move " + std::to_string(position.ply() + 1) + ", " + letterOf(position.sideToMove()) +
         " at " + nameOf_(cell) + ", turns " + resultText(engine_.valueOf(position, best.front())) +
         " into " + resultText(engine_.valueOf(position, cell)) + ": it " + faultOf(move) +
         ". Best is " + listOf(best, nameOf_, "or") +
         (best.size() == 1 ? ", which " : "; " + nameOf_(best.front()) + ' ') +
         meritOf({position, best.front()}) + '.';
}

Reviewer::Lesson Reviewer::hint(const Session& session) const {
  const Move move{session.position(),
                  engine_.chooseMove(session.position(), Level::VeryHard, session.randomForTurn())};
  return {move, "It " + meritOf(move) + '.'};
}

std::optional<Reviewer::Lesson> Reviewer::turningPoint(const Session& session) const {
  const Mark winner = session.position().winner();
  const std::vector<Move> moves = session.moves();
  for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
    const Mark side = move->position.sideToMove();
    if (side == winner || session.isComputer(side)) continue;
    const MoveValue best = engine_.bestValue(move->position);
    const int ending = winner == Mark::Empty ? 0 : -1;
    if (best.result() > ending &&
        best.result() > engine_.valueOf(move->position, move->cell).result()) {
      return Lesson{*move, lessonOf(*move, {best.cell})};
    }
  }
  return std::nullopt;
}

}  // namespace ttt::session
