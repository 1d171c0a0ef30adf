#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QStyleHints>
#include <QWheelEvent>
#include <set>

#include "support/window.hpp"

using namespace ttt;
using support::Application;
using support::Player;

namespace {

void turnWheelOver(QWidget* widget) {
  QWheelEvent wheel({4, 4}, widget->mapToGlobal(QPointF(4, 4)), {}, {0, -120}, {}, {},
                    Qt::NoScrollPhase, false);
  QApplication::sendEvent(widget, &wheel);
}

QList<QWidget*> controlsOf(const Player& player) {
  const QWidget* top = player.front();
  QList<QWidget*> controls;
  for (QWidget* widget : top->findChildren<QWidget*>()) {
    const bool isControl = widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
                           widget->inherits("QListWidget");
    if (isControl && widget->isVisible() && widget->isEnabled() &&
        widget->parent() != &player.board())
      controls.push_back(widget);
  }
  return controls;
}

// Each click goes to whatever is at the point by then.
void clickTwiceAt(const Player& player, const QPoint& point) {
  for (int click = 0; click < 2; ++click) {
    const QWidget* top = QApplication::activePopupWidget();
    if (top == nullptr) top = player.front();
    if (QWidget* widget = top->childAt(top->mapFromGlobal(point)))
      QTest::mouseClick(widget, Qt::LeftButton, {}, widget->mapFromGlobal(point));
    QTest::lastMouseTimestamp -= click == 0 ? 400 : 0;
    QApplication::processEvents();
  }
}

void pressTwiceOn(QWidget* control) {
  control->setFocus(Qt::TabFocusReason);
  for (int press = 0; press < 2; ++press) {
    QApplication::processEvents();
    if (QApplication::focusWidget() != nullptr) Player::type(Qt::Key_Space);
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(window_controls, *boost::unit_test::fixture<Application>())

BOOST_AUTO_TEST_CASE(in_every_state_a_control_that_is_used_twice_plays_no_cell) {
  const std::vector<QStringList> states{{},
                                        {"Previous", "Previous", "Previous"},
                                        {"Back to the mistake", "Next", "Next", "Next"},
                                        {"Back to the mistake", "Try a better move"},
                                        {"Play again", "Your games"},
                                        {"Play again", "How to play"}};
  const Cells played = Position().with("X-OOO-XXX").marks().taken();
  int uses = 0;
  for (const QStringList& state : states) {
    for (int use = 0, count = 1; use < 2 * count; ++use, ++uses) {
      Player player({.level = std::nullopt});
      player.window.setUpdatesEnabled(false);  // Painting would take most of the time.
      player.play({0, 4, 8, 2, 6, 3, 7});
      for (const QString& button : state) {
        player.waitForMistakes();
        player.press(button);
        player.waitForSearch();
      }
      player.waitForMistakes();
      count = static_cast<int>(controlsOf(player).size());
      QWidget* control = controlsOf(player).at(use / 2);
      const std::string name =
          state.join(", ").toStdString() + ": " + control->accessibleName().toStdString();
      const QPoint point = control->mapToGlobal(QPoint(8, 8));
      if (QDialog* dialog = player.dialog()) {
        player.waitForDialog();
        dialog->move(dialog->pos() + player.board().mapToGlobal(player.pixelOf(1)) - point);
      }
      player.stage().putCursor(1);
      player.board().redraw();
      if (use % 2 == 0) clickTwiceAt(player, control->mapToGlobal(QPoint(8, 8)));
      if (use % 2 == 1) pressTwiceOn(control);
      const Cells marked = player.position().marks().taken() & ~player.scene().imagined;
      BOOST_TEST((marked & ~played) == 0U, name);
    }
  }
  BOOST_TEST(uses > 100);
}

BOOST_AUTO_TEST_CASE(no_key_works_behind_a_dialog) {
  const Player player({.level = std::nullopt});
  player.click(4);
  player.press("Your games");
  player.waitForDialog();
  for (const Qt::Key key : {Qt::Key_Z, Qt::Key_N, Qt::Key_Left})
    Player::type(key, Qt::ControlModifier);
  BOOST_TEST(player.position().ply() == 1);
}

BOOST_AUTO_TEST_CASE(the_wheel_changes_only_a_box_that_has_the_focus) {
  const Player player({.level = Level::Easy});
  const std::string before = player.window.view().link;
  for (const char* box : {"Game", "Opponent", "Play as", "First"}) {
    BOOST_TEST(player.control(box)->focusPolicy() != Qt::WheelFocus);
    turnWheelOver(player.control(box));
  }
  BOOST_TEST(player.window.view().link == before);
  player.control("Game")->setFocus();
  turnWheelOver(player.control("Game"));
  BOOST_TEST((player.position().rules() == Rules::cube()));
}

BOOST_AUTO_TEST_CASE(undo_brings_back_the_game_that_a_choice_replaced) {
  const Player player({.level = std::nullopt});
  for (const int cell : {0, 3, 1}) player.click(cell);
  for (const auto& [name, choice] :
       {std::pair("Game", "3-D"), std::pair("Play as", "O"), std::pair("First", "In turn")}) {
    const auto& box = *qobject_cast<QComboBox*>(player.control(name));
    const QString before = box.currentText();
    player.choose(name, choice);
    BOOST_TEST(player.position().ply() == 0);
    player.press("Undo");
    BOOST_TEST(player.position().toString() == "XX-O-----");
    BOOST_TEST((box.currentText() == before));
  }
  player.press("New game");
  player.press("Undo");
  BOOST_TEST(player.position().ply() == 3);
}

BOOST_AUTO_TEST_CASE(tab_reaches_every_control_as_a_mac_is_set_by_default) {
  QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusTextControls);
  const Player player({Rules::cube(), std::nullopt});
  player.click(13);
  std::string visited;
  for (int presses = 0; presses < 19; ++presses) {
    Player::type(Qt::Key_Tab);
    visited += QApplication::focusWidget()->accessibleName().toStdString() + '|';
  }
  QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
  BOOST_TEST(
      visited ==
      "Previous|Player 1, X: 0 lines|Player 2, O: 0 lines|Moves|Undo|Hint|Values|Copy link|Paste "
      "link|Your games|How to play|New game|Game|Opponent|Play as|First|Name 1|Name 2|"
      "B2 on layer 2: X, the last move|");
}

BOOST_AUTO_TEST_CASE(every_button_and_box_has_a_key_of_its_own_that_works_on_a_mac) {
  const Player player({});
  std::set<QString> taken{"Ctrl+H", "Ctrl+M", "Ctrl+Q", "Ctrl+W", "Ctrl+Space", "Ctrl+Tab"};
  for (const QWidget* control : player.window.findChildren<QWidget*>()) {
    if (!control->inherits("QPushButton") && !control->inherits("QComboBox")) continue;
    const QString key = control->toolTip();
    BOOST_TEST((key.startsWith("Ctrl+") && taken.insert(key).second), key.toStdString());
    BOOST_TEST(control->focusPolicy() == Qt::StrongFocus);
  }
  Player::type(Qt::Key_T, Qt::ControlModifier);
  player.waitForSearch();
  CHECK_CONTAINS(player.text("caption"), "Hint: play ");
}

BOOST_AUTO_TEST_CASE(after_a_choice_by_mouse_the_arrows_are_the_boards) {
  const Player player({.level = std::nullopt});
  player.press("Game");
  const QAbstractItemView* list = qobject_cast<QComboBox*>(player.control("Game"))->view();
  const QPoint fourByFour = list->visualRect(list->model()->index(2, 0)).center();
  QTest::mouseMove(list->viewport(), fourByFour);
  QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, fourByFour);
  BOOST_REQUIRE(QTest::qWaitFor([&] { return player.board().hasFocus(); }));
  Player::type(Qt::Key_Down);
  BOOST_TEST((player.position().rules() == Rules{4, 4, 4}));
}

BOOST_AUTO_TEST_CASE(the_move_list_follows_the_theme) {
  Player player({.level = std::nullopt});
  player.click(0);
  player.window.setPalette(QPalette(Qt::black));
  const QListWidgetItem* row = qobject_cast<QListWidget*>(player.control("Moves"))->item(1);
  BOOST_TEST(row->foreground().color().lightness() > 200);
}

BOOST_AUTO_TEST_SUITE_END()
