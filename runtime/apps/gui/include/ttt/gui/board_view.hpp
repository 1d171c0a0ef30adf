#pragma once

#include <QAbstractButton>
#include <optional>
#include <vector>

#include "ttt/gui/board_geometry.hpp"
#include "ttt/gui/projection.hpp"
#include "ttt/gui/scene.hpp"

namespace ttt::gui {

/// Shows a scene, and reports the cells that the mouse, the keyboard or a screen reader chooses.
/// The 3-D game is shown as a cube that can be turned, as three flat boards, or as both.
/// An invisible button lies on each cell, to carry its name and the keyboard's focus.
class BoardView : public QWidget {
  Q_OBJECT

 public:
  explicit BoardView(QWidget* parent = nullptr);

  void setScene(Scene scene);
  const Scene& scene() const { return scene_; }

  /// What the player points at on the scoreboard. A cell under the mouse comes before it.
  void pointAt(const session::Pointer& pointer);
  Highlight highlight() const;

  /// Each is empty while it is not on show.
  std::optional<Projection> cube() const;
  std::optional<BoardGeometry> boards() const;

  /// Whether there is too little room for both the cube and its flat boards.
  bool needsChoice() const;
  void chooseBoards(bool isChosen);

  const Camera& camera() const { return camera_; }
  void setCamera(const Camera& camera);

  QSize minimumSizeHint() const override;

 signals:
  void cellChosen(int cell);
  void viewChanged();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  bool eventFilter(QObject* cell, QEvent* event) override;

 private:
  struct Press {
    QPointF pixel;
    Camera camera;
    bool isDrag = false;
  };

  bool isCube() const { return scene_.position.rules().layers > 1; }
  QRectF stage() const;
  double widthOfColumn() const;
  std::optional<int> cellAt(const QPointF& pixel) const;
  std::optional<int> litCell() const;
  session::Pointer pointer() const;

  void hover(std::optional<int> cell);
  bool turnByKey(int key);
  void moveCursorTo(int cell);
  void showNewView();
  void placeCells();
  void redraw();

  Scene scene_;
  Camera camera_;
  bool prefersBoards_ = false;
  std::vector<QAbstractButton*> cells_;
  session::Pointer onScoreboard_;
  std::optional<Press> press_;
  std::optional<int> hovered_;
  int cursor_ = 4;
  bool showsCursor_ = false;  // Only for those who use the keyboard.
  bool isPointing_ = false;   // Not after a move, so that what it completed is seen.
};

}  // namespace ttt::gui
