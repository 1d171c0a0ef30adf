// A program written against release 1.2. It uses every public name that 1.2 added.
#include <functional>
#include <ttt/cube/solver.hpp>
#include <ttt/game.hpp>
#include <ttt/grid/solver.hpp>
#include <ttt/position.hpp>
#include <ttt/stop.hpp>
#include <type_traits>

static_assert(std::is_same_v<ttt::Stop, std::function<bool()>>);
static_assert(std::is_same_v<ttt::Stop, ttt::grid::Stop>);
static_assert(ttt::Game{}.getBestMove("X..XXOOO.") == 8);

namespace {

bool readsPlainText() {
  return ttt::marksOfPlainText("X.O-") == ttt::Marks{1, 4} && !ttt::marksOfPlainText("X?");
}

bool stopsTheCubeSearch() {
  const ttt::Stop always = [] { return true; };
  const ttt::cube::StopRequest request(always);
  const ttt::cube::Position empty;
  ttt::cube::Solver solver;
  return request.stop() && !ttt::cube::StopRequest().stop && !solver.margin(empty, request) &&
         !solver.bestMove(empty, ttt::Random(1), [] { return true; });
}

}  // namespace

int main() { return readsPlainText() && stopsTheCubeSearch() ? 0 : 1; }
