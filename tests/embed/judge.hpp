#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "oracle/naive_grid.hpp"

// Each programs/ask.* reads lines of "board first seed", and answers each with a line of the best
// move, the moves of the three levels, and an analysis. The oracle judges them here.
namespace embed {

struct Question {
  std::string board;
  char first = 'X';
  std::size_t seed = 0;
};

enum class Dialect : std::uint8_t {
  Json,  // The analysis is JSON, or "unreachable".
  C,     // It is the status, the winning cells and value:plies for each cell.
};

/// One oracle for each game, so that a suite solves it only once.
oracle::Grid& oracleFor(const oracle::GridRules& rules);

/// Every board for both openers or, if there are more than `mostBoards`, an even sample.
std::vector<Question> everyBoard(const oracle::GridRules& rules, std::size_t mostBoards);

/// Positions of the standard game, each with many small seeds.
std::vector<Question> manySeeds();

std::string asInput(const std::vector<Question>& questions);

/// The first wrong answer and what was expected, or "" if all are right. `passed` is another
/// layout's answers, which were found right. Only the best move may differ from those.
std::string firstMistake(const oracle::GridRules& rules, Dialect dialect,
                         const std::vector<Question>& questions, const std::string& output,
                         const std::string& passed = "");

/// The same for a best cell on each board, in the order of their codes, with X opening.
std::string firstWrongMove(const oracle::GridRules& rules, const std::string& output);

/// For the answers to manySeeds(): the first place where a level does not vary as it should, or "".
std::string firstBias(const std::string& output);

}  // namespace embed
