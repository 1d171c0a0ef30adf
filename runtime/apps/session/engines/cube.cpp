#include "engines.hpp"
#include "ttt/cube/casual.hpp"
#include "ttt/cube/solver.hpp"

namespace ttt::session {
namespace {

// The cube library calls the opener X.
cube::Position asCube(const Position& position) {
  const Mark first = position.rules().first;
  const auto marksOf = [&](Mark side) {
    return static_cast<cube::Cells>(position.marks().of(side));
  };
  return cube::Position::of(marksOf(first), marksOf(opponentOf(first))).value();
}

class CubeEngine final : public Engine {
  int bestMove(const Position& position, Random random) override {
    return unlessStopped(solver_.bestMove(asCube(position), random, stop()));
  }

  int chooseMove(const Position& position, Level level, Random random) override {
    if (level == Level::VeryHard) return bestMove(position, random);
    return (level == Level::Easy ? cube::easyMove : cube::hardMove)(asCube(position), random);
  }

  MoveValue valueOf(const Position& position, int cell) override {
    return {cell, -unlessStopped(solver_.margin(asCube(position).after(cell), stop()))};
  }

  cube::Solver solver_;
};

}  // namespace

std::unique_ptr<Engine> makeCubeEngine() { return std::make_unique<CubeEngine>(); }

}  // namespace ttt::session
