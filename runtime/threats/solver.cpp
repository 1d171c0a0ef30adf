#include "ttt/threats/solver.hpp"

#include <stdexcept>

#include "judge.hpp"
#include "levels.hpp"
#include "search/tools.hpp"

namespace ttt::threats {

void checkLimits(const Rules& rules) {
  rules.validate();
  if (rules.ending != Ending::LineWins) {
    throw std::invalid_argument("the search for threats is for games that the first line wins");
  }
}

class Solver::Search {
 public:
  explicit Search(const Rules& rules) : tools(rules), judge(rules, tools), rules_(rules) {}

  // What `answer` says of the position's standard image, or nothing if it is stopped.
  template <class Result, class Answer>
  std::optional<Result> ask(const Position& position, const Stop& stop, Answer answer) {
    position.checkIsOf(rules_);
    try {
      tools.effort.stopOn(stop);
      const Board board{position.mover(), position.waiter(), position.empty()};
      return answer(tools.symmetries.standardImage(board));
    } catch (const Stopped&) {
      return std::nullopt;
    }
  }

  MoveValue valueOf(const Symmetries::Image& image, int cell) {
    MoveValue move = judge.valueOf(image.board, image.cellFor(cell));
    move.cell = cell;
    return move;
  }

  int moveOf(const Board& board, Level level, Random random) {
    if (level == Level::Easy) return easyMove(board, random, tools.lines);
    if (level == Level::Hard) return hardMove(board, random, tools);
    return veryHardMove(board, random, tools, judge);
  }

  Tools tools;
  Judge judge;

 private:
  Rules rules_;
};

Solver::Solver(const Rules& rules) {
  checkLimits(rules);
  search_ = std::make_unique<Search>(rules);
}

Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

std::optional<MoveValue> Solver::valueOf(const Position& position, int cell, const Stop& stop) {
  position.checkLegal(cell);
  return search_->ask<MoveValue>(position, stop,
                                 [&](const auto& image) { return search_->valueOf(image, cell); });
}

std::optional<std::vector<MoveValue>> Solver::valuesOf(const Position& position, const Stop& stop) {
  return search_->ask<std::vector<MoveValue>>(position, stop, [&](const auto& image) {
    std::vector<MoveValue> moves;
    for (const int cell : position.legalMoves()) moves.push_back(search_->valueOf(image, cell));
    return moves;
  });
}

std::optional<int> Solver::bestMove(const Position& position, Random random, const Stop& stop) {
  return chooseMove(position, Level::VeryHard, random, stop);
}

std::optional<int> Solver::chooseMove(const Position& position, Level level, Random random,
                                      const Stop& stop) {
  return search_->ask<int>(position, stop, [&](const auto& image) -> std::optional<int> {
    if (position.isOver()) return std::nullopt;
    return image.originalOf(search_->moveOf(image.board, level, random));
  });
}

std::optional<std::vector<int>> Solver::runOf(const Position& position, const Stop& stop) {
  return search_->ask<std::vector<int>>(position, stop, [&](const auto& image) {
    std::vector<int> cells;
    if (position.isOver()) return cells;
    const std::optional<Run> run = search_->tools.runs.findShortest(image.board);
    for (int ply = 0; run && ply < run->plies(); ++ply) {
      cells.push_back(image.originalOf(run->cells[ply]));
    }
    return cells;
  });
}

std::uint64_t Solver::nodes() const { return search_->tools.effort.nodes(); }

}  // namespace ttt::threats
