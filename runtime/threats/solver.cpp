#include "ttt/threats/solver.hpp"

#include <stdexcept>
#include <string>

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
  explicit Search(const Rules& rules) : rules_(rules), tools_(rules), judge_(rules, tools_) {}

  std::optional<std::vector<MoveValue>> valuesOf(const Position& position,
                                                 const std::vector<int>& cells, const Stop& stop) {
    return ask<std::vector<MoveValue>>(position, stop, [&](const Symmetries::Image& image) {
      std::vector<MoveValue> values;
      for (const int cell : cells) {
        position.checkLegal(cell);
        values.push_back(judge_.valueOf(image.board, image.cellFor(cell)));
        values.back().cell = cell;
      }
      return values;
    });
  }

  std::optional<int> chooseMove(const Position& position, Level level, Random random,
                                const Stop& stop) {
    return ask<int>(position, stop, [&](const Symmetries::Image& image) -> std::optional<int> {
      if (position.isOver()) return std::nullopt;
      if (level == Level::Easy) return image.originalOf(easyMove(image.board, random, tools_));
      if (level == Level::Hard) return image.originalOf(hardMove(image.board, random, tools_));
      return image.originalOf(veryHardMove(image.board, random, tools_, judge_));
    });
  }

  std::optional<std::vector<int>> runOf(const Position& position, const Stop& stop) {
    return ask<std::vector<int>>(position, stop, [&](const Symmetries::Image& image) {
      std::vector<int> cells;
      const auto run = position.isOver() ? std::nullopt : tools_.runs.findShortest(image.board);
      for (int ply = 0; run && ply < run->plies(); ++ply) {
        cells.push_back(image.originalOf(run->cells[ply]));
      }
      return cells;
    });
  }

  std::uint64_t nodes() const { return tools_.effort.nodes(); }

 private:
  // What `answer` says of the position's standard image, or nothing if it is stopped.
  template <class Result, class Answer>
  std::optional<Result> ask(const Position& position, const Stop& stop, Answer answer) {
    position.checkIsOf(rules_);
    try {
      tools_.effort.stopOn(stop);
      const Board board{position.mover(), position.waiter(), position.empty()};
      return answer(tools_.symmetries.standardImage(board));
    } catch (const Stopped&) {
      return std::nullopt;
    }
  }

  Rules rules_;
  Tools tools_;
  Judge judge_;
};

Solver::Solver(const Rules& rules) {
  checkLimits(rules);
  search_ = std::make_unique<Search>(rules);
}

Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

std::optional<MoveValue> Solver::valueOf(const Position& position, int cell, const Stop& stop) {
  const auto values = search_->valuesOf(position, {cell}, stop);
  if (!values) return std::nullopt;
  return values->front();
}

std::optional<std::vector<MoveValue>> Solver::valuesOf(const Position& position, const Stop& stop) {
  return search_->valuesOf(position, position.legalMoves(), stop);
}

std::optional<int> Solver::bestMove(const Position& position, Random random, const Stop& stop) {
  return chooseMove(position, Level::VeryHard, random, stop);
}

std::optional<int> Solver::chooseMove(const Position& position, Level level, Random random,
                                      const Stop& stop) {
  return search_->chooseMove(position, level, random, stop);
}

std::optional<std::vector<int>> Solver::runOf(const Position& position, const Stop& stop) {
  return search_->runOf(position, stop);
}

std::uint64_t Solver::nodes() const { return search_->nodes(); }

}  // namespace ttt::threats
