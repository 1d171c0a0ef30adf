#pragma once

#include <QApplication>
#include <QTest>

#include "support/checks.hpp"
#include "ttt/gui/main_window.hpp"

namespace support {

struct Application {
  int count = 1;
  std::string name = "window_test";
  char* argument = name.data();
  QApplication application{count, &argument};
};

// A shown window, used through real mouse and key events.
class Player {
 public:
  explicit Player(const ttt::session::Settings& settings, std::chrono::milliseconds pause = {})
      : window(settings, pause) {
    window.show();
    window.activateWindow();
    BOOST_REQUIRE(QTest::qWaitForWindowActive(&window));
  }

  ttt::gui::BoardView& board() const { return *window.findChild<ttt::gui::BoardView*>(); }
  const ttt::Position& position() const { return board().scene().position; }
  std::string text(const char* label) const {
    return window.findChild<QLabel*>(label)->text().toStdString();
  }
  std::string score() const { return text("wins") + ' ' + text("losses") + ' ' + text("ties"); }
  bool showsThinking() const { return window.findChild<QWidget*>("thinking")->isVisible(); }

  QWidget* control(const QString& accessibleName) const {
    for (QWidget* widget : window.findChildren<QWidget*>()) {
      if (widget->accessibleName() == accessibleName) return widget;
    }
    throw std::runtime_error("no control is named " + accessibleName.toStdString());
  }

  void press(const QString& accessibleName) const {
    QTest::mouseClick(control(accessibleName), Qt::LeftButton, {}, {8, 8});
  }
  void click(int cell) const {
    QTest::mouseClick(&board(), Qt::LeftButton, {}, board().boardGeometry().centre(cell).toPoint());
  }
  static void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
  }
  void waitForSearch() const {
    BOOST_REQUIRE(QTest::qWaitFor([this] { return !showsThinking(); }, 300'000));
  }
  void playFirstFreeCellsToTheEnd() const {
    for (waitForSearch(); !position().isOver(); waitForSearch())
      click(position().legalMoves().front());
  }

  ttt::gui::MainWindow window;
};

}  // namespace support
