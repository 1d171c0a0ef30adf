#pragma once

#include <QLabel>
#include <QWidget>

#include "ttt/gui/board_view.hpp"
#include "ttt/gui/live_match.hpp"

namespace ttt::gui {

class Announcer;
class Controls;
class InputFilter;
class MoveList;
class Scoreboard;
class SettingsBar;

/// Lays out the parts of the window, and shows each change of the match in all of them.
class MainWindow : public QWidget {
 public:
  explicit MainWindow(const Start& start);
  ~MainWindow() override;

  const match::View& view() const { return match_.view(); }

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  QLayout* makeBoardColumn();
  QWidget* makeSidePanel();
  void connectParts();
  void refresh();

  LiveMatch match_;
  SettingsBar* settings_;
  BoardView* board_;
  QLabel* caption_;
  Scoreboard* scoreboard_;
  QLabel* movesTitle_;
  MoveList* moves_;
  Announcer* announcer_;
  InputFilter* input_;
  Controls* controls_;
};

}  // namespace ttt::gui
