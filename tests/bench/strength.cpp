// Seeded games for each pairing of levels, half from each seat: 200 of each game that is solved
// exactly, and 60 of the others. Then a beginner's plan on 5x5, against each level.
#include <cstdio>

#include "ttt/games.hpp"
#include "ttt/session/engine.hpp"
#include "ttt/session/session.hpp"
#include "ttt/session/wording.hpp"

namespace {

using namespace ttt::session;
using namespace ttt;
using Player = std::optional<Level>;  // None moves at random.

Tally playGames(Engine& engine, const Rules& rules, Level level, Player opponent, Mark seat) {
  Session session({rules, level, seat, seat == Mark::X ? 1U : 2U});
  const int count = games::isExact(rules) ? 100 : 30;
  for (int game = 0; game < count; ++game, session.newGame()) {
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

// X fills the middle row from its centre, and then takes the first empty cell.
int winsOfAPlainRow(Engine& engine, const Rules& rules, Level level, int games) {
  int wins = 0;
  for (int seed = 0; seed < games; ++seed) {
    Session session({rules, level, Mark::X, static_cast<std::uint64_t>(seed)});
    while (!session.position().isOver()) {
      const Position& position = session.position();
      std::vector<int> plan{12, 11, 13, 10, 14, position.legalMoves().front()};
      std::erase_if(plan, [&](int cell) { return !position.isLegal(cell); });
      session.play(session.isComputersTurn()
                       ? engine.chooseMove(position, level, session.randomForTurn())
                       : plan.front());
    }
    wins += session.tally().wins;
  }
  return wins;
}

}  // namespace

int main() {
  const std::vector<std::pair<Level, Player>> pairings{{Level::VeryHard, {}},
                                                       {Level::VeryHard, Level::Easy},
                                                       {Level::VeryHard, Level::Hard},
                                                       {Level::Hard, Level::Easy},
                                                       {Level::Easy, {}}};
  Engines engines;
  std::puts("game     level      opponent   as X (W-T-L)  as O (W-T-L)  points  of those not tied");
  for (const games::Game& game : games::table()) {
    for (const auto& [level, opponent] : pairings) {
      const Tally x = playGames(engines.of(game.rules), game.rules, level, opponent, Mark::X);
      const Tally o = playGames(engines.of(game.rules), game.rules, level, opponent, Mark::O);
      const int wins = x.wins + o.wins;
      const int ties = x.ties + o.ties;
      const int decided = wins + x.losses + o.losses;
      std::printf("%-8s %-10s %-10s %3d %3d %3d   %3d %3d %3d   %5.1f%%  %5.1f%%\n",
                  game.name.c_str(), titleOf(level).c_str(),
                  opponent ? titleOf(*opponent).c_str() : "random", x.wins, x.ties, x.losses,
                  o.wins, o.ties, o.losses, (100.0 * wins + 50.0 * ties) / (decided + ties),
                  100.0 * wins / decided);
    }
  }

  constexpr Rules kLarge{5, 5, 4};
  constexpr int kGames = 40;
  std::puts("\nThe plain row 12, 11, 13, 10 on 5x5 with four in a row");
  for (const Level level : {Level::Easy, Level::Hard, Level::VeryHard}) {
    std::printf("beats %-10s in %2d of %d games\n", titleOf(level).c_str(),
                winsOfAPlainRow(engines.of(kLarge), kLarge, level, kGames), kGames);
  }
}
