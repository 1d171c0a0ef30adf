#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <atomic>

#include "support/checks.hpp"
#include "support/shell.hpp"
#include "support/window.hpp"

using namespace ttt::session;
using namespace ttt::gui;
using namespace std::chrono_literals;
using namespace ttt;

using support::Application;
using support::Player;

namespace {

// Plays a cell, and returns when the reply waits in the event queue.
void playUntilReplyIsQueued(const Player& player) {
  std::atomic<bool> isQueued = false;
  const auto connection = QObject::connect(player.window.findChild<LiveMatch*>(),
                                           &LiveMatch::answered, [&isQueued] { isQueued = true; });
  emit player.board().cells()[1]->clicked();
  while (!isQueued) std::this_thread::sleep_for(1ms);
  QObject::disconnect(connection);
  BOOST_REQUIRE(player.showsThinking());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(window, *boost::unit_test::fixture<Application>())

BOOST_AUTO_TEST_CASE(the_scoreboard_follows_whole_classic_games) {
  const Player player({.seed = 1});
  BOOST_TEST(player.text("status") == "Your turn");
  player.playFirstFreeCellsToTheEnd();
  BOOST_TEST(player.text("status") == "Computer wins");
  BOOST_TEST(player.score() == "0 1 0");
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

BOOST_AUTO_TEST_CASE(a_screen_reader_finds_each_cell_and_can_play_it) {
  const Player player({.rules = {2, 3, 3}, .level = std::nullopt});
  player.press("Values");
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
  BOOST_TEST(std::ssize(player.scene().lines) == lines);
  BOOST_TEST(player.control(QString("Computer, X: %1 lines").arg(lines))->isVisible());
}

BOOST_AUTO_TEST_CASE(a_late_reply_is_never_played) {
  for (const char* button : {"Undo", "New game"}) {
    const Player player({});
    playUntilReplyIsQueued(player);
    qobject_cast<QAbstractButton*>(player.control(button))->click();
    QApplication::processEvents();
    BOOST_TEST((player.position().ply() == 0 && !player.showsThinking()));
  }
}

BOOST_AUTO_TEST_CASE(closing_cancels_the_search_and_a_reply_that_is_on_its_way) {
  Player patient({}, 24h);  // It would never close.
  patient.click(1);
  BOOST_TEST(patient.window.close());

  Player player({});
  playUntilReplyIsQueued(player);
  BOOST_TEST(player.window.close());
  QApplication::processEvents();
  BOOST_TEST(player.position().ply() == 1);
}

BOOST_AUTO_TEST_CASE(two_named_people_play_by_keyboard_alone) {
  const Player player({});
  Player::type(Qt::Key_O, Qt::AltModifier);
  for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down}) Player::type(key);
  BOOST_TEST(!player.window.view().showsNames);
  Player::type(Qt::Key_Return);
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
  BOOST_TEST(player.text("countLabel0") + player.text("count0") == "<b>Al1");
  BOOST_TEST(QApplication::focusWidget()->accessibleName().toStdString() ==
             "C3: X, the last move, in a line");
}

BOOST_AUTO_TEST_CASE(every_control_has_a_name_and_help_opens_and_lets_the_player_quit) {
  const Player player({.level = std::nullopt});
  for (const QWidget* widget : player.window.findChildren<QWidget*>()) {
    if (widget->isVisible() && widget->focusPolicy() != Qt::NoFocus) {
      BOOST_TEST(!widget->accessibleName().isEmpty(), widget->metaObject()->className());
    }
  }
  Player::type(Qt::Key_F1);
  player.waitForDialog();
  Player::type(Qt::Key_Q, Qt::ControlModifier);
  BOOST_TEST(!player.window.isVisible());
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
