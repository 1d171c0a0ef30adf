#pragma once

#include <QBoxLayout>
#include <QPushButton>

#include "ttt/gui/board_view.hpp"
#include "ttt/gui/match.hpp"

namespace ttt::gui {

/// The window's buttons: what each does, its keys, and when it can be pressed.
class Controls : public QObject {
 public:
  Controls(Match& match, BoardView* board);

  /// For the row under the board: the cube's view, and the steps of a lesson.
  void addBoardButtonsTo(QBoxLayout* row);

  /// For the foot of the side panel.
  QLayout* makeGameButtons(const std::function<void()>& startGame);

  /// Call it after each change, once both sets of buttons are in the window.
  void refresh();

 private:
  QPushButton* makeButton(const QString& text, const QList<QKeySequence>& keys,
                          const std::function<void()>& action);
  std::function<void()> atTheBoard(const std::function<void()>& action) const;
  void offer(QPushButton* button, bool isEnabled, bool isShown = true) const;

  Match& match_;
  BoardView* board_;
  QPushButton* playOn_ = nullptr;
  QPushButton* previous_ = nullptr;
  QPushButton* next_ = nullptr;
  QPushButton* otherView_ = nullptr;
  QPushButton* resetView_ = nullptr;
  QPushButton* undo_ = nullptr;
  QPushButton* redo_ = nullptr;
  QPushButton* hint_ = nullptr;
  QPushButton* back_ = nullptr;
  QPushButton* newGame_ = nullptr;
};

}  // namespace ttt::gui
