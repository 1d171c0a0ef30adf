#include "ttt/gui/board_view.hpp"

#include <QKeyEvent>
#include <utility>

#include "board_painter.hpp"

namespace ttt::gui {
namespace {

QString describeCell(const Scene& scene, int cell) {
  const auto [layer, row, column] = scene.position.rules().coordinatesOf(cell);
  QString text =
      scene.position.rules().layers > 1 ? QString("Layer %1, row ").arg(layer + 1) : "Row ";
  text += QString("%1, column %2: ").arg(row + 1).arg(column + 1);
  const Mark mark = scene.position.at(cell);
  text += mark == Mark::Empty ? QString("empty") : QString(toChar(mark));
  for (const MoveValue& move : scene.values) {
    if (move.cell == cell) text += ", " + valueText(scene.position, move);
  }
  return cell == scene.hint ? text + ", hinted" : text;
}

}  // namespace

BoardView::BoardView(QWidget* parent) : QWidget(parent) {
  setAccessibleName("Board");
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
}

void BoardView::setScene(Scene scene) {
  if (scene.position.rules() != scene_.position.rules()) {
    cursor_ = scene.position.rules().cells() / 2;
    hovered_.reset();
  }
  if (scene.hint && scene.hint != scene_.hint) cursor_ = *scene.hint;
  scene_ = std::move(scene);
  redraw();
}

void BoardView::redraw() {
  const bool isClickable = hovered_ && scene_.acceptsMoves && scene_.position.isLegal(*hovered_);
  setCursor(isClickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
  setAccessibleDescription(describeCell(scene_, cursor_));
  update();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const bool usesKeys = showsCursor_ && hasFocus();
  BoardPainter(painter, boardGeometry(), Theme(palette()), scene_)
      .paint(usesKeys ? cursor_ : hovered_, usesKeys);
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
  const std::optional<int> cell = boardGeometry().cellAt(event->position());
  if (cell == hovered_) return;
  hovered_ = cell;
  showsCursor_ = false;
  redraw();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
  const std::optional<int> cell = boardGeometry().cellAt(event->position());
  if (!cell || event->button() != Qt::LeftButton) return;
  cursor_ = *cell;
  showsCursor_ = false;
  emit cellChosen(*cell);
}

void BoardView::leaveEvent(QEvent* /*event*/) {
  hovered_.reset();
  redraw();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
  const int width = scene_.position.rules().columns;
  const int layer = width * scene_.position.rules().rows;
  switch (event->key()) {
    case Qt::Key_Left: return moveCursorTo(cursor_ - (cursor_ % width > 0 ? 1 : 0));
    case Qt::Key_Right: return moveCursorTo(cursor_ + (cursor_ % width < width - 1 ? 1 : 0));
    case Qt::Key_Up: return moveCursorTo(cursor_ - width);
    case Qt::Key_Down: return moveCursorTo(cursor_ + width);
    case Qt::Key_PageUp: return moveCursorTo(cursor_ - layer);
    case Qt::Key_PageDown: return moveCursorTo(cursor_ + layer);
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
      moveCursorTo(cursor_);
      if (!event->isAutoRepeat()) emit cellChosen(cursor_);
      return;
    default: QWidget::keyPressEvent(event);
  }
}

void BoardView::focusInEvent(QFocusEvent* event) {
  if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
    showsCursor_ = true;
  }
  QWidget::focusInEvent(event);
}

void BoardView::moveCursorTo(int cell) {
  if (cell >= 0 && cell < scene_.position.rules().cells()) cursor_ = cell;
  showsCursor_ = true;
  redraw();
}

}  // namespace ttt::gui
