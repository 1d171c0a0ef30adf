#include "ttt/session/review.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "ttt/games.hpp"
#include "ttt/session/outlook.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::session {
namespace {

constexpr std::size_t kMostCellsNamed = 4;
constexpr const char* kIsUnproved = "is not proved to win or to lose";

std::string linesText(int count) { return count == 1 ? "a line" : spelt(count) + " lines"; }

std::string resultText(const MoveValue& move) {
  return std::array{"a loss", "a tie", "a win"}[move.result() + 1];
}

// What a move does to the result, as far as that is proved.
std::string changeText(const MoveValue& best, const MoveValue& played) {
  if (!played.isProved()) return "passes up a proved win";
  if (!best.isProved()) return "leads to " + resultText(played);
  if (best.value < 0) return "cannot save a game that is already lost";
  return "turns " + resultText(best) + " into " + resultText(played);
}

// What follows the news that a move loses.
std::string comparedWithBest(const MoveValue& best, const MoveValue& loss) {
  if (!best.isProved()) return "it is not known whether another move does better";
  const bool isSlowest = loss.proof == Proof::Exact && loss.rank() == best.rank();
  return isSlowest ? "no move does better" : "the game was already lost";
}

// The lines that `side` would complete by taking the cell.
int linesAt(const Position& position, int cell, Mark side) {
  Marks marks = position.marks();
  (side == Mark::X ? marks.x : marks.o) |= Cells{1} << cell;
  return position.with(marks).lines(side) - position.lines(side);
}

bool winsAtOnce(const MoveValue& move) { return move.plies == 1 && move.value > 0; }

std::string listOf(const std::vector<int>& cells, const CellNames& nameOf, std::string_view last) {
  std::vector<std::string> names(cells.size());
  std::transform(cells.begin(), cells.end(), names.begin(), nameOf);
  if (names.size() > kMostCellsNamed + 1) {
    names.resize(kMostCellsNamed);
    names.push_back(counted(cells.size() - kMostCellsNamed, "other"));
  }
  return listed(names, last);
}

}  // namespace

SideNames namesInLessons(const Settings& settings, const SideNames& players) {
  const SideNames marks{"X", "O"};
  const SideNames names{players[0].empty() ? marks[0] : players[0],
                        players[1].empty() ? marks[1] : players[1]};
  return settings.level || settings.isByLink || names[0] == names[1] ? marks : names;
}

std::string Lesson::text() const { return paragraphOf(sentences); }

std::string Reviewer::placesOf(Cells cells) const {
  return listOf(membersOf(cells), nameOf_, "and");
}

std::string Reviewer::threatsAt(Cells cells, bool hasOthers) const {
  const int count = std::popcount(cells);
  if (count == 1) return (hasOthers ? "another threat at " : "a threat at ") + placesOf(cells);
  return spelt(count) + (hasOthers ? " more" : "") + " threats, at " + placesOf(cells);
}

// What a move that does not end the game plainly does. A threat is a line, as in the pictures, so a
// new one counts even if it ends in a cell that was already threatened.
std::vector<std::string> Reviewer::deedsOf(const Move& move) const {
  const auto& [position, cell] = move;
  if (position.rules().isMisere()) return {};
  const Mark side = position.sideToMove();
  const Mark other = opponentOf(side);
  const Position after = position.after(cell);
  Cells made = 0;
  bool hasOthers = false;
  for (const Line& line : threatsOf(after, side)) {
    const bool isNew = (line.cells >> cell & 1U) != 0;
    if (isNew) made |= line.cells & after.empty();
    hasOthers = hasOthers || !isNew;
  }
  std::vector<std::string> deeds;
  if (const int lines = linesAt(position, cell, side))
    deeds.push_back("completes " + linesText(lines));
  if (const int lines = linesAt(position, cell, other); lines > 1 && after.rules().countsLines()) {
    deeds.push_back("blocks " + spelt(lines) + " of " + playerOf(other) + "'s threats");
  } else if (lines > 0) {
    deeds.push_back("blocks " + playerOf(other) + "'s threat");
  }
  if (made != 0) deeds.push_back("makes " + threatsAt(made, hasOthers));
  return deeds;
}

std::string Reviewer::endingOf(const Move& last) {
  const Mark side = last.position.sideToMove();
  const Mark winner = last.position.after(last.cell).winner();
  const int lines = linesAt(last.position, last.cell, side);
  const std::string deed = lines > 0 ? "completes " + linesText(lines) : "fills the board";
  if (winner == Mark::Empty) return deed + ", for a tie";
  return deed + (winner == side ? ", and wins" : ", and loses");
}

bool Reviewer::isMistake(const Move& move) const {
  const MoveValue played = engine_.valueOf(move.position, move.cell);
  if (!played.isProved() || played.value > 0) return false;
  return isProvedWorse(played, engine_.bestValue(move.position));
}

// An unknown result counts as 0, between a win and a loss.
bool Reviewer::mayBeMistake(const Move& move) const {
  const int played = engine_.valueOf(move.position, move.cell).result();
  return played < 1 && played < engine_.bestValue(move.position).result();
}

bool Reviewer::canJudge(const Move& move) const {
  const MoveValue played = engine_.valueOf(move.position, move.cell);
  return played.value > 0 || (played.isProved() && engine_.bestValue(move.position).isProved());
}

std::string Reviewer::meritOf(const Move& move) const {
  const auto& [position, cell] = move;
  const Rules& rules = position.rules();
  const Position after = position.after(cell);
  if (after.isOver()) return endingOf(move);
  const Mark other = after.sideToMove();
  const MoveValue played = engine_.valueOf(position, cell);
  const MoveValue best = engine_.bestValue(position);
  const std::string outcome = outcomeOf(rules, played);
  if (winsAtOnce(best))
    return missedWin(position) + (played.isProved() ? ", but still forces " : ", for ") + outcome;
  if (rules.isMisere() && after.threats(other) == after.empty()) {
    return "leaves " + playerOf(other) + " only cells that complete a line";
  }

  const std::string deeds = listed(deedsOf(move), "and");
  if (!played.isProved()) return (deeds.empty() ? "" : deeds + ", and ") + kIsUnproved;
  if (played.value >= 0) {
    const std::string outlook = (played.value > 0 ? "forces " : "keeps ") + outcome;
    return deeds.empty() ? outlook + " against any reply" : deeds + ", and " + outlook;
  }
  const bool losesAtOnce = rules.ending == Ending::LineWins && played.plies == 2;
  return (deeds.empty() ? "" : deeds + ", but ") +
         (losesAtOnce ? leavesAWin(after) : "leads to " + outcome) + "; " +
         comparedWithBest(best, played);
}

std::string Reviewer::missedWin(const Position& position) const {
  return "misses the win at " + placesOf(position.threats(position.sideToMove()));
}

std::string Reviewer::leavesAWin(const Position& after) const {
  return "leaves " + playerOf(after.sideToMove()) + " a win at " +
         placesOf(after.threats(after.sideToMove()));
}

// A win in three plies can only be by a double threat.
std::string Reviewer::howItLoses(const Position& after, int reply) const {
  const MoveValue win = engine_.valueOf(after, reply);
  const std::string& winner = playerOf(after.sideToMove());
  if (win.plies == 1) return leavesAWin(after);
  if (win.plies == 3) {
    return "lets " + winner + " play " + nameOf_(reply) + ", which leaves " + winner + ' ' +
           threatsAt(after.after(reply).threats(after.sideToMove()));
  }
  return "lets " + winner + " force a win" + howSoon(win) + ", starting at " + nameOf_(reply);
}

std::string Reviewer::faultOf(const Move& move, std::span<const int> continuation) const {
  const auto& [position, cell] = move;
  const Rules& rules = position.rules();
  const Position after = position.after(cell);
  const MoveValue played = engine_.valueOf(position, cell);
  const MoveValue best = engine_.bestValue(position);
  if (winsAtOnce(best)) return missedWin(position);
  if (!played.isProved()) return kIsUnproved;
  if (after.isOver()) return "completes a line while a safe cell is left";
  const int answer =
      continuation.empty() ? engine_.bestMove(after, Random(0)) : continuation.front();
  if (played.value < 0 && rules.ending == Ending::LineWins) return howItLoses(after, answer);

  const std::string reply = "lets " + playerOf(after.sideToMove()) + " play " + nameOf_(answer);
  if (played.value == 0)
    return reply + " and hold the tie, where there was " + outcomeOf(rules, best);
  if (rules.countsLines()) return reply + " and win by " + counted(-played.value, "line");
  return reply + ", and " + playerOf(position.sideToMove()) + " runs out of safe cells first";
}

std::string Reviewer::adviceOn(const Lesson& lesson, const MoveValue& best) const {
  const std::vector<int>& cells = lesson.best;
  if (cells.empty()) return "";
  const std::string names = listOf(cells, nameOf_, "or");
  if (!best.isProved())
    return "It is not known whether the game could be saved. A move to try is " + names + '.';
  return capitalised(nameOfAdvice(lesson)) + " is " + names +
         (cells.size() == 1 ? ", which " : "; " + nameOf_(cells.front()) + ' ') +
         meritOf({lesson.move.position, cells.front()}) + '.';
}

Lesson Reviewer::lessonOf(std::span<const Move> game, std::size_t index,
                          std::vector<int> best) const {
  const Move& move = game[index];
  const auto& [position, cell] = move;
  const MoveValue played = engine_.valueOf(position, cell);
  const MoveValue before = engine_.bestValue(position);
  if (best.empty() && before.value >= 0) best.push_back(before.cell);
  const std::string change = "Move " + std::to_string(position.ply() + 1) + ", " +
                             playerOf(position.sideToMove()) + " at " + nameOf_(cell) + ", " +
                             changeText(before, played);

  Lesson lesson{move, {}, change + '.', isProvedWorse(played, before), std::move(best)};
  if (played.value < 0 && !position.rules().countsLines()) {
    lesson.continuation = continuationOf(engine_, game, index);
  }
  lesson.sentences = {change + ": it " + faultOf(move, lesson.continuation) + '.',
                      adviceOn(lesson, before)};
  std::erase(lesson.sentences, "");
  return lesson;
}

Lesson Reviewer::hint(const Session& session) const {
  const Move move{session.position(),
                  engine_.chooseMove(session.position(), Level::VeryHard, session.randomForTurn())};
  return {move, {"It " + meritOf(move) + '.'}};
}

std::optional<Lesson> Reviewer::turningPoint(const Session& session) const {
  const Mark winner = session.lastPosition().winner();
  for (std::size_t index = session.moves().size(); index-- > 0;) {
    const Move& move = session.moves()[index];
    const Mark side = move.position.sideToMove();
    if (side == winner || !session.isPerson(side)) continue;
    const int ending = winner == Mark::Empty ? 0 : -1;
    if (engine_.bestValue(move.position).result() > ending &&
        engine_.valueOf(move.position, move.cell).result() <= ending)
      return lessonOf(session.moves(), index);
  }
  const Rules& rules = session.settings().rules;
  const bool hasPersonLost = winner != Mark::Empty && session.isPerson(opponentOf(winner));
  if (!hasPersonLost || games::searchFor(rules) != games::Search::Threats) return std::nullopt;
  const std::optional<std::size_t> start = startOfLastRun(engine_, session.moves());
  return start ? std::optional(lessonOf(session.moves(), *start)) : std::nullopt;
}

}  // namespace ttt::session
