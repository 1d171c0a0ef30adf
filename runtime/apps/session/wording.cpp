#include "ttt/session/wording.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>

#include "ttt/ascii.hpp"
#include "ttt/words.hpp"

namespace ttt::session {
namespace {

// In lower case, with one space between words.
std::string essenceOf(std::string_view label) {
  std::string essence;
  for (const char one : lowerCase(label)) {
    if (one != ' ' && one != '\t') {
      essence += one;
    } else if (!essence.ends_with(' ')) {
      essence += ' ';
    }
  }
  return essence;
}

}  // namespace

std::string titleOf(Level level) {
  return std::array{"Easy", "Hard", "Very hard"}[static_cast<std::size_t>(level)];
}

std::string_view noteOn(Standing standing) {
  constexpr std::array kNotes{
      "", "The opponent has changed, so this game will not count in the score.",
      "This game came from a link, so it does not count in the score.",
      "This is a practice game, so it does not count in the score.",
      "This game starts from a set-up board, so it does not count in the score."};
  return kNotes[static_cast<std::size_t>(standing)];
}

std::string nameOfStep(std::size_t number, std::size_t count) {
  return "Step " + std::to_string(number + 1) + " of " + std::to_string(count);
}

std::string nameOfAdvice(const Lesson& lesson) {
  return lesson.isMistake ? "a best move" : "a move to try";
}

std::string keyToMarks(const Lesson& lesson, bool showsBest) {
  const bool hasAdvice = showsBest && !lesson.best.empty();
  return (lesson.isMistake ? "? is the mistake" : "? is the turning point") +
         (hasAdvice ? ", and ! " + nameOfAdvice(lesson) : "") + '.';
}

std::string keyToValues(const Rules& rules, const std::vector<MoveValue>& values,
                        const std::string& mover) {
  if (rules.countsLines()) {
    return "Each number is how many lines " +
           (mover.empty() ? "you win or lose" : mover + " wins or loses") + " by, with best play.";
  }
  const bool areProved =
      std::all_of(values.begin(), values.end(), std::mem_fn(&MoveValue::isProved));
  return (mover.empty() ? "With best play: a win or a loss in so many of your moves"
                        : "For " + mover + ", with best play: a win or a loss in so many moves") +
         (areProved ? ", or a tie." : ", or a tie. ? is not known.");
}

std::string nameOfColumn(int column) {
  constexpr int kLetters = 26;
  const char last = static_cast<char>('A' + column % kLetters);
  return (column < kLetters ? "" : nameOfColumn(column / kLetters - 1)) + last;
}

std::string labelOf(const Rules& rules, int cell) {
  const auto [layer, row, column] = rules.coordinatesOf(cell);
  const std::string label = nameOfColumn(column) + std::to_string(row + 1);
  return rules.hasLayers() ? label + " on layer " + std::to_string(layer + 1) : label;
}

std::optional<int> cellLabelled(const Rules& rules, std::string_view label) {
  const std::string wanted = essenceOf(label);
  for (int cell = 0; cell < rules.cells(); ++cell) {
    if (essenceOf(labelOf(rules, cell)) == wanted) return cell;
  }
  return std::nullopt;
}

std::string outcomeOf(const Rules& rules, const MoveValue& move, bool inPlies) {
  if (!move.isProved()) return "an unknown result";
  if (move.value == 0) return "a tie";
  const std::string result = move.value > 0 ? "a win" : "a loss";
  if (rules.countsLines()) return result + " by " + counted(std::abs(move.value), "line");
  return result + howSoon(move, inPlies);
}

std::string howSoon(const MoveValue& move, bool inPlies) {
  constexpr int kLongestUsefulBound = 20;
  const bool isExact = move.proof == Proof::Exact;
  if (!isExact && ownMoves(move) > kLongestUsefulBound) return "";
  return (isExact ? " in " : " within ") +
         (inPlies ? counted(move.plies, "ply", "plies") : counted(ownMoves(move), "move"));
}

}  // namespace ttt::session
