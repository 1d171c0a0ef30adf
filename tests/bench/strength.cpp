// 200 seeded games for each pairing of levels, with the seats alternating.
#include <cstdio>

#include "ttt/session/session.hpp"
#include "ttt/session/wording.hpp"

namespace {

using namespace ttt::session;
using namespace ttt;
using Player = std::optional<Level>;  // None moves at random.

Tally playGames(Engine& engine, const Rules& rules, Level level, Player opponent, Mark seat) {
  Session session({rules, level, seat, seat == Mark::X ? 1U : 2U});
  for (int game = 0; game < 100; ++game, session.newGame()) {
    while (!session.position().isOver()) {
      const Position& position = session.position();
      const Player mover = position.sideToMove() == seat ? level : opponent;
      ttt::Random random = session.randomForTurn();
      session.play(mover ? engine.chooseMove(position, *mover, random)
                         : random.pick(position.legalMoves()));
    }
  }
  return session.tally();
}

}  // namespace

int main() {
  const std::vector<std::pair<Level, Player>> pairings{{Level::VeryHard, {}},
                                                       {Level::VeryHard, Level::Easy},
                                                       {Level::VeryHard, Level::Hard},
                                                       {Level::Hard, Level::Easy},
                                                       {Level::Easy, {}}};
  Engines engines;
  std::puts("game     level      opponent   as X (W-T-L)  as O (W-T-L)  points");
  for (const Rules& rules : {Rules::cube(), Rules{}, Rules{4, 4, 4}, Rules{5, 5, 4},
                             Rules{3, 3, 3, Ending::LineLoses}}) {
    for (const auto& [level, opponent] : pairings) {
      const Tally x = playGames(engines.of(rules), rules, level, opponent, Mark::X);
      const Tally o = playGames(engines.of(rules), rules, level, opponent, Mark::O);
      std::printf("%-8s %-10s %-10s %3d %3d %3d   %3d %3d %3d   %5.1f%%\n",
                  rules.isMisere() ? "misere" : rules.shape().c_str(), titleOf(level).c_str(),
                  opponent ? titleOf(*opponent).c_str() : "random", x.wins, x.ties, x.losses,
                  o.wins, o.ties, o.losses, (2 * (x.wins + o.wins) + x.ties + o.ties) / 4.0);
    }
  }
}
