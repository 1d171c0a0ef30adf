#include "layout/minimal_rule.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "ttt/random.hpp"

namespace ttt::gen {
namespace {

using Weights = MinimalRule::Weights;

constexpr int kCells = 9;
constexpr int kStraightLines = 6;
constexpr int kHeaviest = 63;  // Four lines cross in the centre, and a score must fit a byte.
constexpr int kRestarts = 8;
constexpr int kStepsPerRestart = 4000;

// An empty cell, as the weights of the lines through it.
struct Choice {
  int cell = 0;
  int lineCount = 0;
  std::array<std::uint8_t, 4> weightOfLine{};
};

std::vector<Choice> choicesIn(Marks marks, const std::vector<Cells>& lines) {
  std::vector<Choice> choices;
  for (int cell = 0; cell < kCells; ++cell) {
    if (marks.at(cell) != Mark::Empty) continue;
    Choice& choice = choices.emplace_back(Choice{cell});
    for (int line = 0; line < std::ssize(lines); ++line) {
      if ((lines[line] >> cell & 1U) == 0) continue;
      const int group = 2 * (marks.ply() % 2) + (line < kStraightLines ? 0 : 1);
      const int contents =
          std::popcount(marks.x & lines[line]) + 3 * std::popcount(marks.o & lines[line]);
      choice.weightOfLine[choice.lineCount++] =
          static_cast<std::uint8_t>(MinimalRule::kContents * group + contents);
    }
  }
  return choices;
}

int highestScoring(const std::vector<Choice>& choices, const Weights& weights) {
  int best = -1;
  int bestScore = -1;
  for (const Choice& choice : choices) {
    int score = 0;
    for (int i = 0; i < choice.lineCount; ++i) score += weights[choice.weightOfLine[i]];
    if (score > bestScore) {
      bestScore = score;
      best = choice.cell;
    }
  }
  return best;
}

struct Example {
  Record record;
  Cells bestMoves = 0;
  std::vector<Choice> choices;

  bool isMissedBy(const Weights& weights) const {
    return (bestMoves >> highestScoring(choices, weights) & 1U) == 0;
  }
};

// Stops counting once past `limit`. Misses move to the front, where the next count meets them soon.
int countMisses(std::vector<Example>& examples, const Weights& weights, int limit) {
  int misses = 0;
  for (std::size_t i = 0; i < examples.size() && misses <= limit; ++i) {
    if (examples[i].isMissedBy(weights)) {
      std::swap(examples[i], examples[i / 2]);
      ++misses;
    }
  }
  return misses;
}

// Hill climbing from random starts over the weights of one side, which no other position uses.
void fitSide(int side, std::vector<Example> examples, Weights& best) {
  constexpr int kWeightsPerSide = 2 * MinimalRule::kContents;
  Random random(side);
  const auto change = [&](Weights& weights, int which) {
    weights[side * kWeightsPerSide + which] =
        static_cast<std::uint8_t>(random.below(kHeaviest + 1));
  };
  int fewest = std::numeric_limits<int>::max();
  for (int restart = 0; restart < kRestarts && fewest > 0; ++restart) {
    Weights current = best;
    for (int which = 0; which < kWeightsPerSide; ++which) change(current, which);
    int misses = std::numeric_limits<int>::max();
    for (int step = 0; step < kStepsPerRestart && misses > 0; ++step) {
      Weights trial = current;
      for (int i = random.below(2); i >= 0; --i) change(trial, random.below(kWeightsPerSide));
      const int trialMisses = countMisses(examples, trial, misses);
      if (trialMisses > misses) continue;
      current = trial;
      misses = trialMisses;
    }
    if (misses < fewest) {
      fewest = misses;
      best = current;
    }
  }
}

}  // namespace

int MinimalRule::bestMove(Marks marks) const {
  for (const Cells line : lines) {
    if ((marks.x & line) == line || (marks.o & line) == line) return -1;
  }
  for (const Record& exception : exceptions) {
    if (decode(exception.code) == marks) return exception.move;
  }
  return highestScoring(choicesIn(marks, lines), weights);
}

MinimalRule deriveMinimalRule(const Solution& solution, const PositionList& sorted) {
  MinimalRule rule;
  rule.lines = solution.rules().lines();
  for (int side = 0; side < 2; ++side) {
    std::vector<Example> examples;
    for (const Record& record : sorted.records) {
      const Slot slot = solution.index().slotOf(decode(record.code));
      if (slot.ply % 2 != side) continue;
      examples.push_back({record, solution.bestMoves(slot), choicesIn(slot.marks, rule.lines)});
    }
    fitSide(side, examples, rule.weights);
    for (const Example& example : examples) {
      if (example.isMissedBy(rule.weights)) rule.exceptions.push_back(example.record);
    }
  }
  return rule;
}

}  // namespace ttt::gen
