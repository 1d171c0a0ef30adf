// Looking back through a game, undoing a new game, and the news.
#include "support/checks.hpp"
#include "ttt/session/session.hpp"

using namespace ttt::session;
using namespace ttt;

namespace {

Session sessionAfter(const Settings& settings, std::initializer_list<int> cells) {
  Session session(settings);
  for (const int cell : cells) BOOST_REQUIRE(session.play(cell));
  return session;
}

Session gameWonByX() { return sessionAfter({}, {0, 3, 1, 4, 2}); }

}  // namespace

BOOST_AUTO_TEST_SUITE(stepping)

BOOST_AUTO_TEST_CASE(looking_back_keeps_the_game_and_its_score) {
  Session session = gameWonByX();
  const std::vector<std::string> boards{"---------", "X--------", "X--O-----",
                                        "XX-O-----", "XX-OO----", "XXXOO----"};
  for (const std::size_t count : {3, 0, 5, 1, 4, 2}) {
    session.goTo(count);
    BOOST_TEST(session.position().toString() == boards[count]);
    BOOST_TEST(session.movesMade() == count);
    BOOST_TEST(session.moves().size() == 5U);
    BOOST_TEST(session.isLookingBack() == (count < 5));
    BOOST_TEST(session.isPersonsTurn() == (count % 2 == 0));
    BOOST_TEST(!session.isComputersTurn());
    BOOST_TEST((session.tally() == Tally{1, 0, 0}));
  }
  session.newGame();
  BOOST_TEST((session.tally() == Tally{1, 0, 0}));
}

BOOST_AUTO_TEST_CASE(redo_returns_to_the_new_game_from_wherever_the_old_one_was_left) {
  for (std::size_t count = 0; count <= 5; ++count) {
    Session session = gameWonByX();
    session.goTo(count);
    session.newGame({Rules::cube()});
    session.undo();
    BOOST_TEST(session.movesMade() == count);
    session.redo();
    BOOST_TEST((session.settings().rules == Rules::cube()), "left after " << count);
  }
}

BOOST_AUTO_TEST_CASE(news_tells_a_move_and_its_reply_once_and_nothing_after_undo) {
  Session session = sessionAfter({Rules::cube()}, {0, 3, 13, 4});
  BOOST_TEST(session.takeNews().moves.size() == 4U);
  session.play(26);
  BOOST_TEST(session.takeNews().moves.empty());
  session.play(5);
  const News news = session.takeNews();
  BOOST_REQUIRE(news.moves.size() == 2U);
  BOOST_TEST((news.moves[0].cell == 26 && news.moves[1].cell == 5));

  const auto isQuiet = [&] { return session.takeNews().moves.empty(); };
  BOOST_TEST(isQuiet());
  session.play(1);
  session.play(2);
  session.undo();
  BOOST_TEST(isQuiet());
  BOOST_TEST(session.newLines().size() == 2U);
  session.redo();
  BOOST_TEST(isQuiet());
}

BOOST_AUTO_TEST_CASE(that_nobody_can_win_is_news_once) {
  const Rules rules{4, 4, 4};
  Session session({.rules = rules,
                   .level = std::nullopt,
                   .from = Position(rules).with("X--OO--X-XO--OX-").marks()});
  std::vector<bool> told;
  for (const int cell : {1, 2, 5, 6, 8, 11}) {
    told.push_back(session.takeNews().nobodyCanWin);
    session.play(cell);
  }
  BOOST_TEST((told == std::vector{true, false, false, false, false, false}));
}

BOOST_AUTO_TEST_CASE(new_games_are_undone_and_redone_with_their_settings_and_score) {
  Session session = gameWonByX();
  session.newGame();
  session.play(4);
  session.play(0);
  const Settings second = session.settings();
  session.newGame({Rules::cube(), Level::Easy});
  session.play(13);
  session.newGame({{4, 4, 4}});

  BOOST_TEST(session.undoLeavesGame());
  session.undo();
  BOOST_TEST(
      (session.settings().rules == Rules::cube() && session.settings().level == Level::Easy));
  BOOST_TEST((session.lastMove() == 13 && session.tally() == Tally{}));
  session.undo();
  session.undo();
  BOOST_TEST(session.position().toString() == "O---X----");
  BOOST_TEST((session.settings() == second && session.tally() == Tally{1, 0, 0}));
  session.redo();
  session.redo();
  BOOST_TEST((session.lastMove() == 13));

  session.undo();
  session.undo();
  session.play(8);
  BOOST_TEST(!session.canRedo());
}

BOOST_AUTO_TEST_CASE(the_score_outlasts_the_games_that_are_kept) {
  Session session({});
  for (int game = 0; game < 600; ++game, session.newGame()) {
    for (const int cell : {0, 3, 1, 4, 2}) session.play(cell);
  }
  BOOST_TEST((session.tally() == Tally{600, 0, 0}));
  while (session.undo()) continue;  // It reaches back through 99 finished games.
  BOOST_TEST((session.tally() == Tally{501, 0, 0}));
}

BOOST_AUTO_TEST_SUITE_END()
