#include "engines.hpp"
#include "ttt/games.hpp"
#include "ttt/grid/solver.hpp"

namespace ttt::session {
namespace {

static_assert(games::kMostExactCells == grid::kMostCells);
static_assert(games::kMostExactMisereCells == grid::kMostMisereCells);

constexpr int kMostCellsForShortSight = 16;

// On a large board a row of two soon becomes a row of three that is open at both ends, and that
// cannot be stopped. Seeing it coming takes four plies: the move, the third mark, a block and the
// win.
constexpr int kFarSight = 4;

// A best move, if every game that lasts beyond kFarSight plies is taken for a tie.
int farSightedMove(std::vector<MoveValue> moves, Random random) {
  for (MoveValue& move : moves) {
    if (move.plies > kFarSight) move.value = 0;
  }
  return random.pick(cellsOf(bestOf(moves)));
}

class GridEngine final : public Engine {
 public:
  explicit GridEngine(const Rules& rules) : solver_(rules) {}

 private:
  int bestMove(const Position& position, Random random) override {
    return unlessStopped(solver_.bestMove(position, random, stop()));
  }

  int chooseMove(const Position& position, Level level, Random random) override {
    if (level == Level::VeryHard) return bestMove(position, random);
    const bool isLarge = position.rules().cells() > kMostCellsForShortSight;
    if (level == Level::Hard && isLarge) return farSightedMove(valuesOf(position), random);
    return casualMove(valuesOf(position), level, random);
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
