#include <random>

#include "support/window.hpp"

using namespace ttt;
using support::Application;
using support::contains;
using support::Player;

BOOST_AUTO_TEST_SUITE(window_lessons, *boost::unit_test::fixture<Application>())

BOOST_AUTO_TEST_CASE(the_lesson_stays_until_the_next_move_and_is_marked_on_the_board) {
  const Player player({.level = std::nullopt});
  for (const int cell : {0, 4, 8, 2, 6, 3}) player.click(cell);
  for (int count = 0; count < 3; ++count) player.press("Undo");
  const QImage plain = player.board().grab().toImage();
  for (const int cell : {2, 6, 3, 7}) player.click(cell);
  player.waitForSearch();
  BOOST_TEST(player.control("C1: O, the mistake")->isVisible());

  player.press("Back to the mistake");
  CHECK_CONTAINS(player.text("caption"), "Move 4, O at C1, turns a tie into a loss");
  CHECK_CONTAINS(player.text("caption"), "The numbered marks show best play by both, until X wins");
  for (const char* name :
       {"C1: empty, the mistake", "B1: empty, a best move", "A3: empty, X number 1",
        "A2: empty, O number 2", "B3: empty, X number 3"}) {
    BOOST_TEST(player.control(name)->isVisible());
  }
  const QPoint first = player.board().boardGeometry().centre(6).toPoint();
  BOOST_TEST(player.board().grab().toImage().pixel(first) != plain.pixel(first));
  player.click(1);
  BOOST_TEST(player.text("caption") == "");
}

BOOST_AUTO_TEST_CASE(the_rules_stay_beside_values_and_hints) {
  const Player player({.rules = {3, 3, 3, Ending::LineLoses}});
  player.press("Show move values");
  player.press("Hint");
  player.waitForSearch();
  BOOST_TEST(player.text("rules") == "The first to get three in a row loses.");
  CHECK_CONTAINS(player.text("caption"), "Hint: play B2.");
  CHECK_CONTAINS(player.text("caption"), "in so many of your moves");
}

BOOST_AUTO_TEST_CASE(a_lesson_fits_the_smallest_window) {
  std::mt19937 random(19);
  for (const Rules& rules : {Rules{}, Rules{3, 4, 3, Ending::LineLoses}, Rules::cube()}) {
    Player player({rules, std::nullopt});
    player.window.resize(1, 1);
    const QLabel& caption = *player.window.findChild<QLabel*>("caption");
    for (int lessons = 0; lessons < 5; player.press("New game")) {
      while (!player.position().isOver()) {
        const std::vector<int> cells = player.position().legalMoves();
        player.click(cells[random() % cells.size()]);
      }
      player.waitForSearch();
      player.press("Back to the mistake");
      lessons += contains(player.text("caption"), "Move ") ? 1 : 0;
      QLabel unbounded(caption.text());
      unbounded.setWordWrap(true);
      BOOST_TEST(unbounded.heightForWidth(caption.width()) <= caption.height(),
                 player.text("caption"));
      if (player.position().isOver()) player.press("Undo");
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
