// The part of the Reviewer that turns a lesson into pictures, each with a few words.
#include <algorithm>
#include <bit>

#include "ttt/session/outlook.hpp"
#include "ttt/session/review.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::session {
namespace {

// In misere the lines that matter are those that the side to move must not complete.
std::vector<Line> linesBeforeAWin(const Position& position) {
  if (position.isOver()) return linesToShow(position, std::nullopt);
  std::vector<Line> lines = threatsOf(position, position.sideToMove());
  if (position.rules().isMisere()) return lines;
  for (const Line& line : threatsOf(position, opponentOf(position.sideToMove()))) {
    lines.push_back(line);
  }
  return lines;
}

// Where lines are counted, there are too many to draw. A step shows those that its move completes,
// and the threats of the side that gains from the mistake.
std::vector<Line> linesWhileCounting(const Position& position, std::optional<int> move,
                                     Mark gainer) {
  std::vector<Line> lines =
      move ? linesToShow(position, move, {.cell = move}) : std::vector<Line>{};
  for (const Line& line : threatsOf(position, gainer)) lines.push_back(line);
  return lines;
}

// The last of those steps shows the cost: each line that the other side has made since the
// mistake.
void showCost(Step& last, const Position& start) {
  const Mark gainer = opponentOf(start.sideToMove());
  std::vector<Line> lines = linesOf(last.position, gainer);
  std::erase_if(lines, [&](const Line& line) { return start.ownerOf(line.cells) == gainer; });
  if (!lines.empty()) last.lines = lines;
}

// Marks the first step whose move is not the one that was played.
void sayWhereItLeaves(std::vector<Step>& steps, std::span<const Move> played,
                      const CellNames& nameOf) {
  for (std::size_t index = 0; index + 1 < steps.size(); ++index) {
    Step& step = steps[index + 1];
    if (index < played.size() && step.move == played[index].cell) continue;
    step.words += index < played.size()
                      ? " In the game, the move was " + nameOf(played[index].cell) + '.'
                      : " The game did not get this far.";
    return;
  }
}

}  // namespace

// What follows "X plays 6".
std::string Reviewer::effectOf(const Move& move) const {
  const Position after = move.position.after(move.cell);
  if (after.isOver()) return ", which " + endingOf(move) + '.';
  const std::string& next = playerOf(after.sideToMove());
  const Cells nextThreats = after.threats(after.sideToMove());
  if (after.rules().isMisere()) {
    const int safe = std::popcount(after.empty() & ~nextThreats);
    return ", which leaves " + next + ' ' + spelt(safe) +
           (safe == 1 ? " safe cell." : " safe cells.");
  }
  const std::string deeds = listed(deedsOf(move), "and");
  std::string effect = deeds.empty() ? "." : ", which " + deeds + '.';
  if (nextThreats == 0 || after.rules().countsLines()) return effect;
  return effect + ' ' + next + " can win at " + placesOf(nextThreats) + '.';
}

// How the game stands at the last step of a lesson that stops before the end.
std::string Reviewer::outlookAt(const Position& position, const Move& mistake) const {
  const Rules& rules = position.rules();
  const MoveValue played = engine_.valueOf(mistake.position, mistake.cell);
  if (!played.isProved()) return " It is not known how that ends.";
  const std::string outcome = outcomeOf(rules, played);
  if (!rules.countsLines()) return " With best play, that is " + outcome + '.';
  return " The lines are now " + std::to_string(position.lines(Mark::X)) + " for " +
         playerOf(Mark::X) + " and " + std::to_string(position.lines(Mark::O)) + " for " +
         playerOf(Mark::O) + ". With best play, " + playerOf(mistake.position.sideToMove()) +
         " gets no more than " + outcome + '.';
}

std::string Reviewer::firstStepOf(const Lesson& lesson) const {
  const std::string& player = playerOf(lesson.move.position.sideToMove());
  if (lesson.best.empty()) return player + " is to move, and the game is already lost.";
  return player + " is to move. " + capitalised(nameOfAdvice(lesson)) + " is " +
         nameOf_(lesson.best.front()) + ", but " + player + " played " + nameOf_(lesson.move.cell) +
         '.';
}

std::vector<Step> Reviewer::stepsOf(std::span<const Move> game, const Lesson& lesson) const {
  const Position& start = lesson.move.position;
  const bool countsLines = start.rules().countsLines();
  const auto index = static_cast<std::size_t>(start.ply() - game.front().position.ply());
  std::vector<Step> steps;
  const auto addStep = [&](Step step) {
    const Mark gainer = opponentOf(start.sideToMove());
    step.lines = countsLines ? linesWhileCounting(step.position, step.move, gainer)
                             : linesBeforeAWin(step.position);
    steps.push_back(std::move(step));
  };
  const auto addMove = [&](int cell, const char* verb) {
    const Move move{steps.back().position, cell};
    const std::string& mover = playerOf(move.position.sideToMove());
    addStep({.position = move.position.after(cell),
             .move = cell,
             .words = mover + verb + nameOf_(cell) + effectOf(move)});
  };

  addStep({.position = start, .words = firstStepOf(lesson)});
  if (!lesson.best.empty()) steps.back().best = lesson.best.front();
  addMove(lesson.move.cell, lesson.isMistake ? " goes wrong at " : " plays ");
  for (const int cell : countsLines ? punishmentOf(engine_, game, index) : lesson.continuation)
    addMove(cell, " plays ");
  sayWhereItLeaves(steps, game.subspan(index), nameOf_);
  if (countsLines) showCost(steps.back(), start);
  if (!steps.back().position.isOver())
    steps.back().words += outlookAt(steps.back().position, lesson.move);
  return steps;
}

}  // namespace ttt::session
