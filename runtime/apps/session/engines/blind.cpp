#include "engines.hpp"

namespace ttt::session {
namespace {

class BlindEngine final : public Engine {
  bool searches() const override { return false; }

  int bestMove(const Position& position, Random random) override {
    return random.pick(bestOf(valuesOf(position))).cell;
  }

  int chooseMove(const Position& position, Level /*level*/, Random random) override {
    return bestMove(position, random);
  }

  MoveValue valueOf(const Position& position, int cell) override {
    const Position after = position.after(cell);
    if (!after.isOver()) return unknownValue(cell);
    if (after.winner() == Mark::Empty) return {cell, 0, 1};
    return {cell, after.winner() == position.sideToMove() ? 1 : -1, 1};
  }
};

}  // namespace

std::unique_ptr<Engine> makeBlindEngine() { return std::make_unique<BlindEngine>(); }

}  // namespace ttt::session
