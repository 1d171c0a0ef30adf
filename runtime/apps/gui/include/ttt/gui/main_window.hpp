#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QWidget>
#include <chrono>

#include "ttt/gui/board_view.hpp"
#include "ttt/gui/match.hpp"

class QLayout;

namespace ttt::gui {

class Announcer;
class Scoreboard;
class SettingsBar;

class MainWindow : public QWidget {
 public:
  static constexpr std::chrono::milliseconds kPauseBeforeReply{350};

  explicit MainWindow(const session::Settings& settings,
                      std::chrono::milliseconds pause = kPauseBeforeReply);

  const Match& match() const { return match_; }

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  QLayout* makeCaptions();
  QLayout* makeControls();
  template <class Action>
  QPushButton* makeButton(const QString& text, const QList<QKeySequence>& keys, Action action);
  void refresh();

  Match match_;
  SettingsBar* settings_;
  BoardView* board_;
  QLabel* rules_;
  QLabel* caption_;
  Scoreboard* scoreboard_;
  Announcer* announcer_;
  QCheckBox* values_;
  QPushButton* newGame_ = nullptr;
  QPushButton* undo_ = nullptr;
  QPushButton* redo_ = nullptr;
  QPushButton* hint_ = nullptr;
  QPushButton* back_ = nullptr;
};

}  // namespace ttt::gui
