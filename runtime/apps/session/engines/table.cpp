#include "engines.hpp"
#include "ttt/game.hpp"

namespace ttt::session {
namespace {

// The table calls the opener X.
Board asBoard(const Position& position) {
  Board board;
  for (int cell = 0; cell < Board::kCells; ++cell) board.set(cell, position.at(cell));
  return position.rules().first == Mark::X ? board : board.swapped();
}

class TableEngine final : public Engine {
  bool searches() const override { return false; }

  int bestMove(const Position& position, Random /*random*/) override {
    return Dictionary{}.getBestMove(asBoard(position));
  }

  int chooseMove(const Position& position, Level level, Random random) override {
    return Game{}.chooseMove(asBoard(position), level, random);
  }

  MoveValue valueOf(const Position& position, int cell) override {
    const Evaluation reply = Game{}.evaluate(asBoard(position).after(cell));
    return {cell, -reply.value, reply.plies + 1};
  }
};

}  // namespace

std::unique_ptr<Engine> makeTableEngine() { return std::make_unique<TableEngine>(); }

}  // namespace ttt::session
