#include <QListWidget>
#include <random>

#include "support/window.hpp"

using namespace ttt;
using support::Application;
using support::Player;

BOOST_AUTO_TEST_SUITE(window_lessons, *boost::unit_test::fixture<Application>())

BOOST_AUTO_TEST_CASE(a_lesson_goes_a_step_at_a_time_and_leads_to_another_try) {
  const Player player({.level = std::nullopt});
  const match::Scene& scene = player.scene();
  player.play({0, 4, 8, 2, 6, 3, 7});
  player.waitForMistakes();
  BOOST_TEST((player.control("C1: O, the mistake")->isVisible() && !scene.bestMove));

  CHECK_CONTAINS(player.text("caption"), "Move 4, O at C1, turns a tie into a loss");
  player.press("Back to the mistake");
  player.waitForSearch();
  BOOST_TEST(player.control("C1: empty, the mistake")->isVisible());
  BOOST_TEST(player.control("B1: empty, a best move")->isVisible());
  player.press("Next");
  player.press("Next");
  BOOST_TEST(player.text("status") == "Step 3 of 5");
  CHECK_CONTAINS(player.text("caption"), "two threats, at A2 and B3");
  BOOST_TEST((scene.lines.size() == 2 && !scene.lines[0].isComplete && !scene.bestMove));
  player.click(1);
  BOOST_TEST(player.position().toString() == "X-O-O-X-X");

  for (int presses = 0; presses < 3; ++presses) Player::type(Qt::Key_Right, Qt::ControlModifier);
  BOOST_TEST((scene.lines == std::vector<session::Line>{{0b111'000'000, Mark::X}}));
  BOOST_TEST(player.score() == "1 0 0");
  player.press("Try a better move");
  player.click(1);
  BOOST_TEST(player.position().toString() == "XO--O---X");
  BOOST_TEST(player.control("Back to the lesson")->isVisible());
}

BOOST_AUTO_TEST_CASE(the_list_marks_each_mistake_and_explains_the_chosen_one_by_name) {
  const Player player({.level = std::nullopt});
  auto& list = *qobject_cast<QListWidget*>(player.control("Moves"));
  QTest::keyClicks(player.control("Name 2"), "<i>Bo");
  for (const int cell : {0, 4, 8, 2, 1, 7, 6, 3, 5}) player.click(cell);
  player.waitForMistakes();
  std::string marked;
  for (const QListWidgetItem* row : list.findItems("?", Qt::MatchEndsWith))
    marked += row->data(Qt::AccessibleTextRole).toString().toStdString() + '\n';
  BOOST_TEST(marked == "4. O at C1, a mistake\n5. X at B1, a mistake\n6. O at B3, a mistake\n");

  QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                    list.visualItemRect(list.item(4)).center());
  BOOST_TEST(player.position().toString() == "X-O-O---X");
  player.waitForMistakes();
  CHECK_CONTAINS(player.text("caption"), "Move 4, &lt;i&gt;Bo at C1, turns a tie into a loss");
  BOOST_TEST(list.count() == 10);
  player.click(6);
  BOOST_TEST((list.count() == 6 && list.currentRow() == 5));
}

BOOST_AUTO_TEST_CASE(a_lesson_uses_the_names_and_ends_when_its_own_row_is_chosen) {
  const Player player({.level = std::nullopt});
  QTest::keyClicks(player.control("Name 1"), "Ann");
  player.play({0, 4, 8, 2, 6, 3, 7});
  player.waitForMistakes();
  for (const char* button : {"Back to the mistake", "Next", "Next"}) {
    player.press(button);
    player.waitForSearch();
  }
  CHECK_CONTAINS(player.text("caption"), "Ann plays A3");
  BOOST_TEST(player.text("status") == "Step 3 of 5");

  const auto& list = *qobject_cast<QListWidget*>(player.control("Moves"));
  QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                    list.visualItemRect(list.currentItem()).center());
  BOOST_TEST(player.position().toString() == "X---O---X");
}

BOOST_AUTO_TEST_CASE(the_computer_waits_while_the_player_looks_back) {
  const Player player({.seed = 1});
  player.playFirstFreeCellsToTheEnd();
  const std::string end = player.position().toString();
  const int moves = player.position().ply();
  Player::type(Qt::Key_L, Qt::ControlModifier);
  Player::type(Qt::Key_Up);
  player.waitForSearch();
  BOOST_TEST((player.position().ply() == moves - 1 && player.score() == "0 1 0"));
  BOOST_TEST(player.text("status") == "Looking back");
  player.press("Play on");
  player.waitForSearch();
  BOOST_TEST(player.position().toString() == end);
}

BOOST_AUTO_TEST_CASE(a_lesson_fits_the_smallest_window) {
  std::mt19937 random(19);
  for (const Rules& rules : {Rules{}, Rules{3, 4, 3, Ending::LineLoses}, Rules{4, 4, 3}}) {
    Player player({rules, std::nullopt});
    player.resize({1, 1});
    const QLabel& caption = *player.window.findChild<QLabel*>("caption");
    while (!player.position().isOver()) {
      const std::vector<int> cells = player.position().legalMoves();
      player.click(cells[random() % cells.size()]);
    }
    player.waitForMistakes();
    for (const char* button : {"Back to the mistake", "Next", "Next"}) {
      QLabel unbounded(caption.text());
      unbounded.setWordWrap(true);
      const QSize room = caption.parentWidget()->size();
      BOOST_TEST(unbounded.heightForWidth(room.width()) <= room.height(), player.text("caption"));
      player.press(button);
      player.waitForSearch();
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
