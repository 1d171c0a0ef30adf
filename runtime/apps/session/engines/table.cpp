#include "engines.hpp"
#include "ttt/game.hpp"

namespace ttt::session {
namespace {

// How many plies a level sees. At 1 it takes a win, at 2 it blocks, and at 3 it makes forks.
// It would take 4 to see the opponent's fork coming.
constexpr int kHardSight = 3;
constexpr int kEasyBlocksOneIn = 3;

// The table calls the opener X.
Board asBoard(const Position& position) {
  Board board;
  for (int cell = 0; cell < Board::kCells; ++cell) {
    const Mark mark = position.at(cell);
    if (mark != Mark::Empty) board.set(cell, mark == position.rules().first ? Mark::X : Mark::O);
  }
  return board;
}

// The table's move for a rotation or reflection of the board: just as strong, and games vary.
int perfectMove(const Board& board, Random& random) {
  const int quarterTurns = random.below(4);
  const bool mirrored = random.below(2) == 1;
  const auto source = [&](int cell) {
    for (int turn = 0; turn < quarterTurns; ++turn) cell = 3 * (cell % 3) + 2 - cell / 3;
    return mirrored ? cell + 2 - 2 * (cell % 3) : cell;
  };
  Board image;
  for (int cell = 0; cell < Board::kCells; ++cell) image.set(cell, board.at(source(cell)));
  return source(Dictionary{}.getBestMove(image));
}

class TableEngine final : public Engine {
  bool searches() const override { return false; }

  int bestMove(const Position& position, Random /*random*/) override {
    return Dictionary{}.getBestMove(asBoard(position));
  }

  int chooseMove(const Position& position, Level level, Random random) override {
    if (level == Level::VeryHard) return perfectMove(asBoard(position), random);
    int sight = kHardSight;
    if (level == Level::Easy) sight = random.below(kEasyBlocksOneIn) == 0 ? 2 : 1;
    std::vector<MoveValue> moves = valuesOf(position);
    for (MoveValue& move : moves) move.value = move.plies <= sight ? move.value : 0;
    return random.pick(bestOf(moves)).cell;
  }

  MoveValue valueOf(const Position& position, int cell) override {
    const Evaluation reply = Game{}.evaluate(asBoard(position).after(cell));
    return {cell, -reply.value, reply.plies + 1};
  }
};

}  // namespace

std::unique_ptr<Engine> makeTableEngine() { return std::make_unique<TableEngine>(); }

}  // namespace ttt::session
