#include <QtGui/private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

#include "support/window.hpp"

using namespace ttt;
using support::Application;
using support::contains;
using support::Player;

namespace {

// What a screen reader is told, while this lives.
struct Heard {
  Heard() {
    // Qt sends no events until a screen reader runs, and has no public way to say that one does.
    QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);
    alerts.clear();
    descriptions.clear();
    QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
      const QAccessibleInterface* source = event->accessibleInterface();
      if (source == nullptr) return;
      if (event->type() == QAccessible::Alert) {
        alerts.push_back(source->text(QAccessible::Name).toStdString());
      }
      const QString description = source->text(QAccessible::Description);
      if (event->type() == QAccessible::DescriptionChanged && source->state().focused != 0 &&
          !description.isEmpty()) {
        descriptions.push_back(description.toStdString());
      }
    });
  }
  Heard(const Heard&) = delete;
  Heard& operator=(const Heard&) = delete;
  ~Heard() { QAccessible::installUpdateHandler(nullptr); }

  static inline std::vector<std::string> alerts;
  static inline std::vector<std::string> descriptions;
};

const Rules kFourByFour{4, 4, 4};
const Marks kNoLineLeft = Position(kFourByFour).with("X--OO--X-XO--OX-").marks();

}  // namespace

BOOST_AUTO_TEST_SUITE(screen_reader, *boost::unit_test::fixture<Application>())

BOOST_AUTO_TEST_CASE(the_computers_move_and_the_result_are_announced) {
  const Player player({.seed = 1});
  const Heard heard;
  player.click(0);
  player.waitForSearch();
  BOOST_REQUIRE(Heard::alerts == std::vector<std::string>{"The computer plays B2. Your turn."});
  player.playFirstFreeCellsToTheEnd();
  CHECK_CONTAINS(Heard::alerts.back(), ". Computer wins. Move ");
  BOOST_TEST(Heard::descriptions == Heard::alerts);
  player.press("Back to the mistake");
  CHECK_CONTAINS(Heard::alerts.back(), "Best play after the mistake: O at ");
}

BOOST_AUTO_TEST_CASE(a_game_that_nobody_can_win_is_announced_once_and_played_out) {
  const Heard heard;
  const Player player({.rules = kFourByFour, .from = kNoLineLeft});
  CHECK_CONTAINS(player.text("caption"), "Nobody can win");
  player.playFirstFreeCellsToTheEnd();
  const auto saysSo = [](const std::string& alert) { return contains(alert, "Nobody can win"); };
  BOOST_REQUIRE(std::ranges::count_if(Heard::alerts, saysSo) == 1);
  BOOST_TEST(Heard::alerts.back().ends_with("It is a tie."));
}

BOOST_AUTO_TEST_CASE(a_screen_reader_can_focus_every_cell) {
  const Player player({.level = std::nullopt});
  QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&player.board());
  const QString& focus = QAccessibleActionInterface::setFocusAction();
  for (int cell = 0; cell < 9; ++cell) {
    QAccessibleActionInterface* actions = board->child(cell)->actionInterface();
    BOOST_REQUIRE(actions->actionNames().contains(focus));
    actions->doAction(focus);
    BOOST_TEST(QApplication::focusWidget() == board->child(cell)->object());
  }
  Player::type(Qt::Key_Space);
  BOOST_TEST(player.position().toString() == "--------X");
}

BOOST_AUTO_TEST_SUITE_END()
