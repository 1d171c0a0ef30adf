#pragma once

#include <QLabel>
#include <QTimer>
#include <QWidget>
#include <chrono>

#include "ttt/gui/board_view.hpp"
#include "ttt/gui/match.hpp"

class QScrollArea;

namespace ttt::gui {

class Announcer;
class Controls;
class MoveList;
class Scoreboard;
class SettingsBar;

/// Lays out the parts of the window, and shows each change of the match in all of them.
class MainWindow : public QWidget {
 public:
  static constexpr std::chrono::milliseconds kPauseBeforeReply{350};

  explicit MainWindow(const session::Settings& settings,
                      std::chrono::milliseconds pause = kPauseBeforeReply);
  ~MainWindow() override;

  const Match& match() const { return match_; }

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

 private:
  QLayout* makeBoardColumn();
  QWidget* makeSidePanel();
  void connectParts();
  void startGame();
  void refresh();

  Match match_;
  SettingsBar* settings_;
  BoardView* board_;
  QLabel* rules_;
  QLabel* caption_;
  QScrollArea* captionArea_;
  Scoreboard* scoreboard_;
  QLabel* movesTitle_;
  MoveList* moves_;
  Controls* controls_;
  Announcer* announcer_;
  QTimer afterActivation_;
};

}  // namespace ttt::gui
