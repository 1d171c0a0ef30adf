// The part of the Reviewer that turns a lesson into pictures, each with a few words.
#include <bit>

#include "ttt/session/review.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::session {
namespace {

// In misere the lines that matter are those that the side to move must not complete.
std::vector<Line> linesInPicture(const Position& position) {
  if (position.rules().countsLines()) return {};
  if (position.isOver()) return linesToShow(position, std::nullopt);
  std::vector<Line> lines = threatsOf(position, position.sideToMove());
  if (position.rules().isMisere()) return lines;
  for (const Line& line : threatsOf(position, opponentOf(position.sideToMove()))) {
    lines.push_back(line);
  }
  return lines;
}

Step stepTo(const Position& position, std::optional<int> move, std::string words) {
  Step step{.position = position, .move = move, .words = std::move(words)};
  step.lines = linesInPicture(position);
  for (const Line& line : step.lines) step.threats |= line.cells & position.empty();
  return step;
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

std::vector<Step> Reviewer::stepsOf(const Lesson& lesson) const {
  const auto& [start, mistake] = lesson.move;
  const std::string& player = playerOf(start.sideToMove());
  std::vector<Step> steps{stepTo(start, std::nullopt,
                                 player + " is to move. A best move is " +
                                     nameOf_(lesson.best.front()) + ", but " + player + " played " +
                                     nameOf_(mistake) + '.')};
  steps.front().best = lesson.best.front();

  const auto add = [&](int cell, const char* verb) {
    const Move move{steps.back().position, cell};
    steps.push_back(
        stepTo(move.position.after(cell), cell,
               playerOf(move.position.sideToMove()) + verb + nameOf_(cell) + effectOf(move)));
  };
  add(mistake, " goes wrong at ");
  if (lesson.continuation.empty() && !steps.back().position.isOver()) {
    steps.back().words += " With best play, that is " +
                          outcomeOf(start.rules(), engine_.valueOf(start, mistake)) + '.';
  }
  for (const int cell : lesson.continuation) add(cell, " plays ");
  return steps;
}

}  // namespace ttt::session
