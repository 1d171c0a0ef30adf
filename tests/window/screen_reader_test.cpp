#include <QtGui/private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

#include "support/window.hpp"

using namespace ttt;
using support::Application;
using support::Player;

namespace {

QString announcementIn(const QAccessibleEvent& event) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
  if (event.type() != QAccessible::Announcement) return {};
  return static_cast<const QAccessibleAnnouncementEvent&>(event).message();
#else
  if (event.type() != QAccessible::DescriptionChanged) return {};
  const QAccessibleInterface* source = event.accessibleInterface();
  return source != nullptr && source->state().focused != 0 ? source->text(QAccessible::Description)
                                                           : "";
#endif
}

// What a screen reader is told, while this lives.
struct Heard {
  Heard() {
    // Qt sends no events until a screen reader runs, and has no public way to say that one does.
    QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);
    said.clear();
    QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
      BOOST_TEST(event->type() != QAccessible::Alert);  // It only chimes.
      if (const QString text = announcementIn(*event); !text.isEmpty())
        said.push_back(text.toStdString());
    });
  }
  Heard(const Heard&) = delete;
  Heard& operator=(const Heard&) = delete;
  ~Heard() { QAccessible::installUpdateHandler(nullptr); }

  static inline std::vector<std::string> said;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(screen_reader, *boost::unit_test::fixture<Application>())

BOOST_AUTO_TEST_CASE(the_computers_move_and_the_result_are_announced) {
  const Player player({.seed = 1});
  const Heard heard;
  player.click(0);
  player.waitForSearch();
  BOOST_REQUIRE(Heard::said == std::vector<std::string>{"The computer plays B2. Your turn."});
  player.playFirstFreeCellsToTheEnd();
  player.waitForMistakes();
  CHECK_CONTAINS(Heard::said.back(), ". Computer wins. Move ");
  player.press("Back to the mistake");
  player.waitForSearch();
  player.press("Next");
  player.press("Next");
  BOOST_TEST(Heard::said.back().starts_with("Step 3 of "));
  CHECK_CONTAINS(Heard::said.back(), "O plays ");
}

BOOST_AUTO_TEST_CASE(a_line_that_is_picked_out_is_named) {
  const Position start = Position(Rules::cube()).with("XXXOO-O--------------------");
  const Player player({.rules = start.rules(), .level = std::nullopt, .from = start.marks()});
  const Heard heard;
  Player::type(Qt::Key_Tab);
  Player::type(Qt::Key_Right);
  BOOST_TEST(Heard::said ==
             std::vector<std::string>{"Line 1 of 1. From A1 on layer 1 to C1 on layer 1."});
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

BOOST_AUTO_TEST_CASE(a_players_card_has_a_role_that_voice_over_reads) {
  const Player player({Rules::cube()});
  BOOST_TEST(QAccessible::queryAccessibleInterface(player.control("You, X: 0 lines"))->role() ==
             QAccessible::Button);
}

BOOST_AUTO_TEST_SUITE_END()
