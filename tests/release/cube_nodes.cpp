// On one thread the search visits exactly the nodes that it did in release 1.0. A change that is
// meant to alter the search gives new counts here; any other must not.
#include <cstdio>
#include <ttt/cube/solver.hpp>

int main() {
  struct Pinned {
    const char* board;
    std::uint64_t nodes;
  };
  int wrong = 0;
  for (const Pinned& pinned :
       {Pinned{"XX-OO-X-O----X---O---------", 4008}, Pinned{"X---O--------X-----O--X---O", 22},
        Pinned{"-O--X---O-X--O---X---X-----", 18617}, Pinned{"XO-X--O--O-X-X--O--OX--X-O-", 849}}) {
    for (const bool useCpuExtensions : {false, true}) {
      ttt::cube::Solver solver({.threads = 1, .useCpuExtensions = useCpuExtensions});
      solver.bestMove(ttt::cube::Position::parse(pinned.board).value_or(ttt::cube::Position()));
      std::printf("%s: %ju nodes\n", pinned.board, std::uintmax_t{solver.nodes()});
      wrong += solver.nodes() == pinned.nodes ? 0 : 1;
    }
  }
  return wrong;
}
