#pragma once

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QTest>
#include <concepts>

#include "support/checks.hpp"
#include "ttt/gui/main_window.hpp"
#include "ttt/gui/pens.hpp"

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
      : Player(ttt::gui::Start{.settings = settings, .pause = pause}) {}

  // A template, so that a list in braces always means settings.
  template <std::same_as<ttt::gui::Start> Start>
  explicit Player(const Start& start) : window(start) {
    window.resize(1100, 740);  // Whatever the screen, so that a cube has its boards beside it.
    window.show();
    window.activateWindow();
    BOOST_REQUIRE(QTest::qWaitForWindowActive(&window));
    QApplication::processEvents();
  }

  ttt::gui::BoardView& board() const { return *window.findChild<ttt::gui::BoardView*>(); }
  ttt::match::Stage& stage() const { return board().stage(); }
  const ttt::match::Scene& scene() const { return stage().scene(); }
  const ttt::Position& position() const { return scene().position; }
  std::string text(const char* label) const {
    return window.findChild<QLabel*>(label)->text().toStdString();
  }
  std::string score() const { return text("count0") + ' ' + text("count1") + ' ' + text("count2"); }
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
  void choose(const QString& box, const QString& choice) const {
    auto* list = qobject_cast<QComboBox*>(control(box));
    BOOST_REQUIRE(list->findText(choice) >= 0);
    emit list->activated(list->findText(choice));
  }
  QDialog* dialog() const {
    for (QDialog* dialog : window.findChildren<QDialog*>()) {
      if (dialog->isVisible()) return dialog;
    }
    return nullptr;
  }
  const QWidget* front() const {
    if (dialog() != nullptr) return dialog();
    return &window;
  }
  void resize(const QSize& size) {
    window.resize(size);
    QApplication::processEvents();
  }

  QPoint pixelInCube(int cell) const {
    const auto cube = stage().cube();
    return cube ? ttt::gui::toQt(cube->spotOf(cell).centre).toPoint() : QPoint();
  }
  QPoint pixelOf(int cell) const {
    const auto boards = stage().boards();
    return boards ? ttt::gui::toQt(boards->centre(cell)).toPoint() : pixelInCube(cell);
  }
  void click(int cell) const { QTest::mouseClick(&board(), Qt::LeftButton, {}, pixelOf(cell)); }
  void play(std::initializer_list<int> cells) const {
    for (const int cell : cells) click(cell);
  }
  void pointAt(int cell) const { QTest::mouseMove(&board(), pixelOf(cell)); }

  static void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
  }
  void waitForSearch() const {
    BOOST_REQUIRE(QTest::qWaitFor([this] { return !showsThinking(); }, 300'000));
  }
  void waitForDialog() const {
    BOOST_REQUIRE(
        QTest::qWaitFor([this] { return QApplication::activeWindow() == dialog(); }, 300'000));
  }
  void waitForMistakes() const {
    BOOST_REQUIRE(QTest::qWaitFor([this] { return !window.view().isJudging; }, 300'000));
  }
  void playFirstFreeCellsToTheEnd() const {
    for (waitForSearch(); !position().isOver(); waitForSearch())
      click(position().legalMoves().front());
  }

  ttt::gui::MainWindow window;
};

}  // namespace support
