#include "ttt/session/session.hpp"

#include <set>

#include "oracle/naive_grid.hpp"
#include "support/checks.hpp"
#include "ttt/session/engine.hpp"

using namespace ttt::session;
using namespace ttt;

namespace {

const std::vector<Rules> kSmallGames{{},
                                     Rules{}.openedBy(Mark::O),
                                     {3, 3, 3, Ending::LineLoses},
                                     {2, 5, 3, Ending::LineWins, 1, Mark::O}};

void playAll(Session& session, std::initializer_list<int> cells) {
  for (const int cell : cells) BOOST_REQUIRE(session.play(cell));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(sessions)

BOOST_AUTO_TEST_CASE(values_and_levels_agree_with_minimax) {
  Engines engines;
  for (const Rules& rules : kSmallGames) {
    oracle::Grid grid({rules.rows, rules.columns, rules.inARow, rules.isMisere()});
    Engine& engine = engines.of(rules);
    int seed = 0;
    int hardMistakes = 0;
    for (const auto& [board, verdict] : grid.all()) {
      if (verdict.best.empty()) continue;
      BOOST_TEST_INFO_SCOPE(board);
      const Position position =
          Position(rules).with(rules.first == Mark::X ? board : oracle::swapped(board));
      BOOST_TEST(cellsOf(bestOf(engine.valuesOf(position))) == verdict.best);
      const Random random(++seed);
      BOOST_TEST(verdict.allows(engine.chooseMove(position, Level::VeryHard, random)));
      const int easy = engine.chooseMove(position, Level::Easy, random);
      const int hard = engine.chooseMove(position, Level::Hard, random);
      BOOST_TEST((position.isLegal(easy) && position.isLegal(hard)));
      if (verdict.plies == 1) BOOST_TEST(verdict.allows(easy));
      if (verdict.plies <= 3) BOOST_TEST(verdict.allows(hard));
      hardMistakes += verdict.allows(hard) ? 0 : 1;
    }
    BOOST_TEST(hardMistakes > 0);
  }
}

BOOST_AUTO_TEST_CASE(hard_sees_an_open_three_coming_only_on_large_boards) {
  const auto repliesTo = [](const Rules& rules, const char* board) {
    const auto engine = makeEngine(rules);
    std::set<int> replies;
    for (int seed = 0; seed < 12; ++seed) {
      replies.insert(engine->chooseMove(Position(rules).with(board), Level::Hard, Random(seed)));
    }
    return replies;
  };
  // X has 11 and 12, and 13 would make a three with both ends open.
  const std::set<int> inTheRow{10, 13, 14};
  BOOST_TEST(std::ranges::includes(inTheRow, repliesTo({5, 5, 4}, "O----------XX------------")));
  BOOST_TEST(
      !std::ranges::includes(std::set{1, 2, 5, 6}, repliesTo({2, 8, 4}, "---XX---O-------")));
}

BOOST_AUTO_TEST_CASE(a_stopped_search_throws) {
  for (const Rules& rules : {Rules::cube(), Rules{5, 5, 4}}) {
    const auto engine = makeEngine(rules);
    engine->stopOn([] { return true; });
    BOOST_CHECK_THROW(engine->bestValue(Position(rules)), Stopped);
  }
}

BOOST_AUTO_TEST_CASE(refuses_illegal_moves) {
  Session session({});
  playAll(session, {0});
  for (const int cell : {-1, 0, 9, 1000}) BOOST_TEST(!session.play(cell));
  playAll(session, {3, 1, 4, 2});
  BOOST_TEST(!session.play(5));
}

BOOST_AUTO_TEST_CASE(undo_and_redo_step_over_the_computers_move) {
  Session session({.person = Mark::O});
  playAll(session, {4});
  BOOST_TEST(!session.undo());
  playAll(session, {0, 8, 2});
  BOOST_TEST(session.undo());
  BOOST_TEST(session.position().toString() == "O---X---X");
  BOOST_TEST(session.undo());
  BOOST_TEST(session.position().toString() == "----X----");
  BOOST_TEST(session.redo());
  BOOST_TEST(session.position().toString() == "O---X---X");
  playAll(session, {6});
  BOOST_TEST(!session.redo());
}

BOOST_AUTO_TEST_CASE(the_score_follows_undo_and_new_games) {
  Session session({});
  playAll(session, {0, 3, 1, 4, 2});
  BOOST_TEST((session.tally() == Tally{1, 0, 0}));
  session.undo();
  BOOST_TEST((session.tally() == Tally{}));
  playAll(session, {8, 5});
  session.newGame();
  playAll(session, {0, 1, 2, 4, 3, 5, 7, 6, 8});
  session.newGame({.person = Mark::O});
  playAll(session, {0});
  session.newGame();
  BOOST_TEST((session.tally() == Tally{0, 1, 1}));
  for (const Settings& other : {Settings{.level = std::nullopt}, Settings{Rules::cube()}}) {
    session.newGame(other);
    BOOST_TEST((session.tally() == Tally{}));
  }
  session.newGame({Rules{}.openedBy(Mark::O), Level::Easy});
  BOOST_TEST((session.tally() == Tally{0, 1, 1}));
}

BOOST_AUTO_TEST_CASE(new_lines_are_those_since_a_person_saw_the_board) {
  const Line ofX{1U + (1U << 13U) + (1U << 26U), Mark::X};
  const Line ofO{0b111000U, Mark::O};
  Session session({Rules::cube()});
  playAll(session, {0, 3, 13, 4, 26, 5});
  BOOST_TEST((session.newLines() == std::vector{ofX, ofO}));
  session = Session::opening({{Rules::cube(), std::nullopt}, session.link().moves});
  BOOST_TEST((session.newLines() == std::vector{ofO}));
  session.goTo(5);
  BOOST_TEST((session.newLines() == std::vector{ofX}));
}

BOOST_AUTO_TEST_CASE(a_seed_means_the_same_everywhere) {
  // The first outputs of SplitMix64 from state 0.
  Random random(0);
  BOOST_TEST(random.next() == 0xE220A8397B1DCDAFU);
  BOOST_TEST(random.next() == 0x6E789E6AA1B965F4U);
  std::set<std::uint64_t> streams;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Session session({.seed = seed});
    for (int game = 0; game < 10; ++game, session.newGame()) {
      BOOST_TEST(session.randomForTurn().next() == Random(seed).fork(game).fork(0).next());
      streams.insert(session.randomForTurn().next());
      session.play(0);
      streams.insert(session.randomForTurn().next());
    }
  }
  BOOST_TEST(streams.size() == 200U);
}

BOOST_AUTO_TEST_SUITE_END()
