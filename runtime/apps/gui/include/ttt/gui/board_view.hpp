#pragma once

#include <QAbstractButton>

#include "ttt/match/stage.hpp"
#include "ttt/match/view.hpp"

namespace ttt::gui {

/// Paints a stage. An invisible button lies on each cell, to carry its name and the keyboard's
/// focus.
class BoardView : public QWidget {
  Q_OBJECT

 public:
  BoardView();

  void showView(const match::View& view);

  /// Call redraw() after changing it.
  match::Stage& stage() { return stage_; }
  void redraw();

  const QList<QAbstractButton*>& cells() const { return cells_; }

 signals:
  void redrawn();

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool event(QEvent* event) override;

 private:
  void arrange();

  match::Stage stage_;
  QList<QAbstractButton*> cells_;
};

}  // namespace ttt::gui
