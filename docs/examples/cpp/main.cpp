#include <cstdio>
#include <ttt/cube/solver.hpp>
#include <ttt/game.hpp>

static_assert(ttt::Game{}.getBestMove("X--XXOOO-") == 8);

int main() {
  const ttt::Evaluation found = ttt::Game{}.evaluate("XX-OO-X-O");
  std::printf("cell %d, value %d, plies %d\n", found.move, found.value, found.plies);

  if (const auto cube = ttt::cube::Position::parse("XX-OO-X-O----X---O---------")) {
    std::printf("cube: cell %d\n", ttt::cube::Solver().bestMove(*cube).value_or(-1));
  }
}
