#pragma once

#include <QKeyEvent>
#include <QPointer>

#include "announcer.hpp"
#include "ttt/gui/board_view.hpp"
#include "ttt/gui/live_match.hpp"
#include "ttt/match/input.hpp"

namespace ttt::gui {

/// Passes each event of a window and its dialogs to the match's input, and does what that says.
class InputFilter : public QObject {
 public:
  InputFilter(LiveMatch& match, BoardView* board, Announcer* announcer);

  /// For the buttons of the cells and the scores, which a screen reader can press too.
  void watchClicksOn(QAbstractButton* button);

  /// After a control has been clicked, the next key is meant for the board.
  bool wasMouseLast() const { return pressed_ != nullptr; }

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override;

 private:
  using Kind = match::InputEvent::Kind;

  match::Target targetOf(QWidget* widget, const QPointF& pixel = {-1, -1}) const;
  bool takeMouse(QWidget* widget, const QMouseEvent& mouse);
  bool takeKey(QWidget* widget, const QKeyEvent& key);
  bool take(QWidget* widget, const match::InputEvent& event);

  LiveMatch& match_;
  BoardView* board_;
  Announcer* announcer_;
  match::RawInput input_;
  QPointer<QWidget> pressed_;  // By the mouse, since the last key.
  QPointF pressedAt_;
};

}  // namespace ttt::gui
