#include "engines.hpp"
#include "ttt/grid/solver.hpp"

namespace ttt::session {
namespace {

class GridEngine final : public Engine {
 public:
  explicit GridEngine(const Rules& rules) : solver_(rules) {}

 private:
  int bestMove(const Position& position, Random random) override {
    return unlessStopped(solver_.bestMove(position, random, stop()));
  }

  int chooseMove(const Position& position, Level level, Random random) override {
    return level == Level::VeryHard ? bestMove(position, random)
                                    : casualMove(valuesOf(position), level, random);
  }

  MoveValue valueOf(const Position& position, int cell) override {
    return unlessStopped(solver_.valueOf(position, cell, stop()));
  }

  grid::Solver solver_;
};

}  // namespace

std::unique_ptr<Engine> makeGridEngine(const Rules& rules) {
  return std::make_unique<GridEngine>(rules);
}

}  // namespace ttt::session
