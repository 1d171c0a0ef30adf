#include "classic_play.hpp"

#include "ttt/game.hpp"

namespace ttt::session {
namespace {

// How many plies a level sees. At 1 it takes a win, at 2 it blocks, and at 3 it makes forks.
// It would take 4 to see the opponent's fork coming.
constexpr int kHardSight = 3;
constexpr int kEasyBlocksOneIn = 3;

int shortSightedMove(const Board& board, int sight, Random& random) {
  std::vector<MoveValue> moves;
  for (int cell = 0; cell < Board::kCells; ++cell) {
    if (board.at(cell) != Mark::Empty) continue;
    const MoveValue move = classicValue(board, cell);
    moves.push_back(move.plies <= sight ? move : MoveValue{cell});
  }
  return random.pick(bestOf(moves)).cell;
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

}  // namespace

MoveValue classicValue(const Board& board, int cell) {
  const Evaluation reply = Game{}.evaluate(board.after(cell));
  return {cell, -reply.value, reply.plies + 1};
}

int classicMove(const Board& board, Level level, Random random) {
  if (level == Level::VeryHard) return perfectMove(board, random);
  if (level == Level::Hard) return shortSightedMove(board, kHardSight, random);
  const int sight = random.below(kEasyBlocksOneIn) == 0 ? 2 : 1;
  return shortSightedMove(board, sight, random);
}

}  // namespace ttt::session
