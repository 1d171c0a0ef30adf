#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

#include "support/checks.hpp"
#include "support/shell.hpp"
#include "support/window.hpp"

using namespace ttt::session;
using namespace ttt::gui;
using namespace std::chrono_literals;
using namespace ttt;

using support::Application;
using support::Player;

BOOST_AUTO_TEST_SUITE(window, *boost::unit_test::fixture<Application>())

BOOST_AUTO_TEST_CASE(the_scoreboard_follows_whole_classic_games) {
  const Player player({.seed = 1});
  BOOST_TEST(player.text("status") == "Your turn");
  player.playFirstFreeCellsToTheEnd();
  BOOST_TEST(player.text("status") == "Computer wins");
  BOOST_TEST(player.score() == "0 1 0");
  player.press("Undo");
  BOOST_TEST(player.score() == "0 0 0");
  player.press("Redo");
  player.press("Play again");
  BOOST_TEST(player.position().ply() == 0);
  while (!player.position().isOver()) {
    player.press("Hint");
    player.waitForSearch();
    Player::type(Qt::Key_Space);
    player.waitForSearch();
  }
  BOOST_TEST(player.text("status") == "It is a tie");
  BOOST_TEST(player.score() == "0 1 1");
}

BOOST_AUTO_TEST_CASE(a_lost_game_names_the_mistake_and_leads_back_to_it) {
  const Player player({.level = std::nullopt});
  for (const int cell : {0, 4, 8, 2, 6, 3, 7}) player.click(cell);
  player.waitForSearch();
  CHECK_CONTAINS(player.text("caption"), "Move 4, O at C1, turns a tie into a loss");
  CHECK_CONTAINS(player.text("caption"), "two threats, at A2 and B3");
  player.press("Back to the mistake");
  BOOST_TEST(player.position().toString() == "X---O---X");
  BOOST_TEST(!player.control("Back to the mistake")->isEnabled());
  player.press("Hint");
  player.waitForSearch();
  CHECK_CONTAINS(player.text("caption"), "It makes a threat at ");
}

BOOST_AUTO_TEST_CASE(each_game_has_its_score_and_the_opener_may_alternate) {
  const Player player({.seed = 1, .alternates = true});

  BOOST_TEST(player.control("You, X")->isVisible());
  player.playFirstFreeCellsToTheEnd();
  player.press("Play again");
  player.waitForSearch();
  BOOST_TEST((player.position().ply() == 1 && player.position().sideToMove() == Mark::X));
  player.choose("Game", "4\u00D74");
  BOOST_TEST(player.score() == "0 0 0");
  player.playFirstFreeCellsToTheEnd();
  BOOST_TEST((player.position().rules() == Rules{4, 4, 4}));
  player.choose("Game", "3\u00D73");
  BOOST_TEST(player.score() == "0 1 0");
}

BOOST_AUTO_TEST_CASE(a_given_start_stays_on_offer) {
  const Rules rules{3, 4, 3, Ending::LineLoses, 1, Mark::O};
  const Player player({.rules = rules, .from = Position(rules).with("--O---------").marks()});
  player.click(0);
  player.press("New game");
  BOOST_TEST((player.position() == Position(rules).with("--O---------")));
  qobject_cast<QComboBox*>(player.control("Game"))->setCurrentIndex(0);
  BOOST_TEST((player.window.match().session().settings().from == Marks{}));
}

BOOST_AUTO_TEST_CASE(a_screen_reader_finds_each_cell_and_can_play_it) {
  const Player player({.rules = {2, 3, 3}, .level = std::nullopt});
  player.press("Show move values");
  QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&player.board());
  board->child(4)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
  BOOST_REQUIRE(QTest::qWaitFor([&] { return player.position().ply() == 1; }, 60'000));
  player.waitForSearch();
  std::string names;
  for (int i = 0; i < board->childCount(); ++i) {
    if (board->child(i)->state().invisible == 0)
      names += board->child(i)->text(QAccessible::Name).toStdString() + '\n';
  }
  BOOST_TEST(names ==
             "A1: empty, a tie\nB1: empty, a tie\nC1: empty, a tie\nA2: empty, a tie\nB2: X, the "
             "last move\nC2: empty, a tie\n");
}

BOOST_AUTO_TEST_CASE(a_whole_cube_game_as_o) {
  const Player player({Rules::cube(), Level::Hard, Mark::O, 2});
  player.playFirstFreeCellsToTheEnd();
  const int lines = player.position().lines(Mark::X);
  BOOST_TEST(player.position().ply() == 27);
  BOOST_TEST(player.score() == "0 1 0");
  BOOST_TEST(std::ssize(player.board().scene().lines) == lines);
  BOOST_TEST(player.control(QString("Computer, X: %1 lines").arg(lines))->isVisible());
}

BOOST_AUTO_TEST_CASE(clicks_find_their_cell_at_any_size) {
  for (const Rules& rules : {Rules{}, Rules::cube(), Rules{3, 7, 4}}) {
    Player player({rules, std::nullopt});
    for (const QSize size : {QSize(1, 1), QSize(900, 660), QSize(1900, 500), QSize(600, 1400)}) {
      player.resize(size);
      player.board().chooseBoards(true);
      const BoardGeometry boards = player.board().boards().value();
      for (int cell = 0; cell < player.position().rules().cells(); ++cell) {
        const QRectF square = boards.square(cell).adjusted(2, 2, -2, -2);
        for (const QPointF& corner : {square.topLeft(), square.bottomRight()}) {
          BOOST_TEST(player.board().rect().contains(corner.toPoint()));
          QTest::mouseClick(&player.board(), Qt::LeftButton, {}, corner.toPoint());
          BOOST_TEST(player.board().scene().lastMove.value_or(-1) == cell);
          Player::type(Qt::Key_Z, Qt::ControlModifier);
        }
      }
      QTest::mouseClick(&player.board(), Qt::LeftButton, {}, player.board().rect().topRight());
      BOOST_TEST(player.position().ply() == 0);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_taken_cell_or_a_click_out_of_turn_changes_nothing) {
  const Player player({});
  player.click(4);
  player.click(0);
  BOOST_TEST(player.position().toString() == "----X----");
  player.waitForSearch();
  player.click(4);
  BOOST_TEST(player.position().ply() == 2);
}

BOOST_AUTO_TEST_CASE(a_late_reply_is_never_played) {
  for (const Rules& rules : {Rules{}, Rules::cube()}) {
    for (const char* button : {"Undo", "New game"}) {
      const Player player({rules});
      player.click(1);
      BOOST_TEST(player.showsThinking());
      std::this_thread::sleep_for(20ms);  // The classic reply is now in the event queue.
      player.press(button);
      BOOST_TEST(!player.showsThinking());
      QTest::qWait(100);
      BOOST_TEST(player.position().ply() == 0);
    }
  }
}

BOOST_AUTO_TEST_CASE(closing_cancels_the_search) {
  Player player({Rules::cube()}, 24h);  // If it waited, the test would never end.
  player.click(1);
  BOOST_TEST(player.window.close());
  QTest::qWait(50);
  BOOST_TEST(player.position().ply() == 1);
}

BOOST_AUTO_TEST_CASE(two_named_people_play_by_keyboard_alone) {
  const Player player({});
  Player::type(Qt::Key_O, Qt::AltModifier);
  Player::type(Qt::Key_Down);
  Player::type(Qt::Key_1, Qt::AltModifier);
  QTest::keyClicks(QApplication::focusWidget(), "<b>Al");
  BOOST_TEST(player.text("status") == "<b>Al\u2019s turn");
  BOOST_TEST((player.window.findChild<QLabel*>("status")->textFormat() == Qt::PlainText));
  Player::type(Qt::Key_Tab);
  Player::type(Qt::Key_Tab);
  for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Left, Qt::Key_Space, Qt::Key_Up, Qt::Key_Return,
                            Qt::Key_Right, Qt::Key_Space, Qt::Key_Right, Qt::Key_Right,
                            Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space}) {
    Player::type(key);
  }
  BOOST_TEST(player.position().toString() == "XO-OX---X");
  BOOST_TEST(player.text("status") == "<b>Al wins!");
  BOOST_TEST(QApplication::focusWidget()->accessibleName().toStdString() ==
             "C3: X, the last move, in a line");
}

BOOST_AUTO_TEST_CASE(move_values_arrive_for_the_position_on_show) {
  const Player player({.level = std::nullopt});
  player.press("Show move values");
  for (const int cell : {0, 3, 1, 4, 6, 8}) player.click(cell);
  player.waitForSearch();
  std::vector<int> found;
  for (const MoveValue& move : player.board().scene().values) {
    found.insert(found.end(), {move.cell, move.value, move.plies});
  }
  BOOST_TEST(found == (std::vector{2, 1, 1, 5, 0, 3, 7, -1, 2}));
  player.press("Show move values");
  BOOST_TEST(player.board().scene().values.empty());
  BOOST_TEST(player.board().hasFocus());
}

BOOST_AUTO_TEST_CASE(every_control_has_a_name_and_help_opens) {
  const Player player({.level = std::nullopt});
  for (const QWidget* widget : player.window.findChildren<QWidget*>()) {
    if (widget->isVisible() && widget->focusPolicy() != Qt::NoFocus) {
      BOOST_TEST(!widget->accessibleName().isEmpty(), widget->metaObject()->className());
    }
  }
  Player::type(Qt::Key_F1);
  BOOST_REQUIRE(player.window.findChild<QDialog*>() != nullptr);
  BOOST_TEST(player.window.findChild<QDialog*>()->isVisible());
}

BOOST_FIXTURE_TEST_CASE(with_no_display_it_points_to_the_console, support::Shell) {
  const std::string noDisplay = "env -u DISPLAY -u WAYLAND_DISPLAY QT_QPA_PLATFORM=xcb ttt-gui";
  const auto result = run(noDisplay);
  BOOST_TEST(result.status == 1);
  CHECK_CONTAINS(result.err, "there is no display. Run ttt");
  const auto noPlugin = run("QT_QPA_PLATFORM=nonsense ttt-gui");
  BOOST_TEST((noPlugin.status == 1 && !support::contains(noPlugin.err, "no display")));
  CHECK_CONTAINS(noPlugin.err, "platform plugin \"nonsense\"");
  CHECK_CONTAINS(output(noDisplay + " --help"), "--game");
  BOOST_TEST(run(noDisplay + " --level 9").status == 2);
}

BOOST_AUTO_TEST_SUITE_END()
