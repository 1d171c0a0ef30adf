#include "engines.hpp"
#include "ttt/threats/solver.hpp"

namespace ttt::session {
namespace {

class ThreatsEngine final : public Engine {
 public:
  explicit ThreatsEngine(const Rules& rules) : solver_(rules) {}

 private:
  int bestMove(const Position& position, Random random) override {
    return unlessStopped(solver_.bestMove(position, random, stop()));
  }

  int chooseMove(const Position& position, Level level, Random random) override {
    return unlessStopped(solver_.chooseMove(position, level, random, stop()));
  }

  MoveValue valueOf(const Position& position, int cell) override {
    return unlessStopped(solver_.valueOf(position, cell, stop()));
  }

  threats::Solver solver_;
};

}  // namespace

std::unique_ptr<Engine> makeThreatsEngine(const Rules& rules) {
  return std::make_unique<ThreatsEngine>(rules);
}

}  // namespace ttt::session
