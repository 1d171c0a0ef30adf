#pragma once

#include <QBoxLayout>
#include <QPushButton>
#include <functional>
#include <vector>

#include "input_filter.hpp"

namespace ttt::gui {

/// The window's buttons, and their keys. The view says what most of them read and do.
class Controls : public QObject {
 public:
  Controls(LiveMatch& match, BoardView* board, const InputFilter& input);

  /// For under the board: the three buttons that go with it, and the cube's view.
  QLayout* makeBoardButtons();

  /// For under the scores.
  QWidget* makeClearButton();

  /// For the foot of the side panel.
  QLayout* makeGameButtons();

  /// Call it after each change, once all the buttons are in the window.
  void refresh();

 private:
  struct ViewButton {
    QPushButton* button;
    match::Button match::View::*state;
    QString letters;  // The first of these that is in its words goes with Alt.
  };

  QPushButton* makeButton(QString text, const QList<QKeySequence>& keys,
                          const std::function<void()>& action);
  QPushButton* makeButton(match::Button match::View::*state, const QString& letters,
                          const QList<QKeySequence>& keys = {});
  void show(QPushButton* button, const match::Button& state, const QString& letters) const;

  LiveMatch& match_;
  BoardView* board_;
  const InputFilter& input_;
  std::vector<ViewButton> viewButtons_;
  QPushButton* otherView_ = nullptr;
  QPushButton* resetView_ = nullptr;
  QPushButton* values_ = nullptr;
};

}  // namespace ttt::gui
