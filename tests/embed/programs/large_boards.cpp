// Exits with 0 if ttt::threats proves that the opener wins 4x4x4, which takes its book.
#include <ttt/threats/solver.hpp>

int main() {
  const ttt::Position empty(ttt::Rules::largeCube());
  ttt::threats::Solver solver(empty.rules());
  const auto found = solver.valueOf(empty, solver.bestMove(empty).value_or(0));
  return found && found->isProved() && found->value == 1 ? 0 : 1;
}
