#pragma once

#include <QAbstractButton>
#include <optional>
#include <vector>

#include "ttt/gui/board_geometry.hpp"
#include "ttt/gui/scene.hpp"

namespace ttt::gui {

/// Shows a scene, and reports the cells that the mouse, the keyboard or a screen reader chooses.
/// An invisible button lies on each cell, to carry its name and the keyboard's focus.
class BoardView : public QWidget {
  Q_OBJECT

 public:
  explicit BoardView(QWidget* parent = nullptr);

  void setScene(Scene scene);
  const Scene& scene() const { return scene_; }
  BoardGeometry boardGeometry() const;
  QSize minimumSizeHint() const override;

 signals:
  void cellChosen(int cell);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  bool eventFilter(QObject* cell, QEvent* event) override;

 private:
  void moveCursorTo(int cell);
  void placeCells();
  void redraw();

  Scene scene_;
  std::vector<QAbstractButton*> cells_;
  std::optional<int> hovered_;
  int cursor_ = 4;
  bool showsCursor_ = false;  // only for those who use the keyboard
};

}  // namespace ttt::gui
