// BoardView's answers to the mouse, the keyboard and a screen reader.
#include <QApplication>
#include <QKeyEvent>
#include <algorithm>
#include <utility>

#include "ttt/gui/board_view.hpp"

namespace ttt::gui {
namespace {

constexpr double kDegreesPerPixel = 0.4;
constexpr double kDegreesPerKey = 7.5;

}  // namespace

std::optional<int> BoardView::cellAt(const QPointF& pixel) const {
  const auto geometry = boards();
  const auto projection = cube();
  if (const auto cell = geometry ? geometry->cellAt(pixel) : std::nullopt) return cell;
  if (!projection) return {};
  Cells valued = 0;
  for (const MoveValue& move : scene_.values) valued |= Cells{1} << move.cell;
  return projection->cellAt(pixel, scene_.position.marks().taken(), valued);
}

void BoardView::hover(std::optional<int> cell) {
  if (std::exchange(hovered_, cell) == cell) return;
  if (cell) {
    showsCursor_ = false;
    isPointing_ = true;
  }
  redraw();
}

void BoardView::leaveEvent(QEvent* /*event*/) { hover({}); }

void BoardView::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton) press_ = Press{event->position(), camera_};
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
  if (press_ && cube() && event->buttons().testFlag(Qt::LeftButton)) {
    const QPointF moved = event->position() - press_->pixel;
    press_->isDrag = press_->isDrag || moved.manhattanLength() >= QApplication::startDragDistance();
    if (!press_->isDrag) return;
    setCamera(press_->camera.turnedBy(-kDegreesPerPixel * moved.x(), kDegreesPerPixel * moved.y()));
    setCursor(Qt::ClosedHandCursor);
  } else {
    hover(cellAt(event->position()));
  }
}

// A move is played as the button comes up, when it is known that this was no drag.
void BoardView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  const std::optional<Press> press = std::exchange(press_, std::nullopt);
  const std::optional<int> cell = cellAt(event->position());
  if (!press || press->isDrag || cell != cellAt(press->pixel)) return redraw();
  cursor_ = cell.value_or(cursor_);
  showsCursor_ = false;
  hovered_ = cell;
  redraw();
  setFocus();
  isPointing_ = true;
  if (cell) emit cellChosen(*cell);
}

// The near side of the cube goes the way of the arrow, as it does in a drag.
bool BoardView::turnByKey(int key) {
  switch (key) {
    case Qt::Key_Left: setCamera(camera_.turnedBy(kDegreesPerKey, 0)); return true;
    case Qt::Key_Right: setCamera(camera_.turnedBy(-kDegreesPerKey, 0)); return true;
    case Qt::Key_Up: setCamera(camera_.turnedBy(0, -kDegreesPerKey)); return true;
    case Qt::Key_Down: setCamera(camera_.turnedBy(0, kDegreesPerKey)); return true;
    default: return false;
  }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
  // With Ctrl an arrow steps through a lesson, and comes here when there is no further step.
  if (event->modifiers().testFlag(Qt::ControlModifier)) return QWidget::keyPressEvent(event);
  if (event->modifiers().testFlag(Qt::ShiftModifier) && cube() && turnByKey(event->key())) return;
  const int width = scene_.position.rules().columns;
  const int layer = width * scene_.position.rules().rows;
  switch (event->key()) {
    case Qt::Key_Left: return moveCursorTo(cursor_ - (cursor_ % width > 0 ? 1 : 0));
    case Qt::Key_Right: return moveCursorTo(cursor_ + (cursor_ % width < width - 1 ? 1 : 0));
    case Qt::Key_Up: return moveCursorTo(cursor_ - width);
    case Qt::Key_Down: return moveCursorTo(cursor_ + width);
    case Qt::Key_PageUp: return moveCursorTo(cursor_ - layer);
    case Qt::Key_PageDown: return moveCursorTo(cursor_ + layer);
    case Qt::Key_Escape: isPointing_ = false; return update();
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
      moveCursorTo(cursor_);
      if (!event->isAutoRepeat()) emit cellChosen(cursor_);
      return;
    default: QWidget::keyPressEvent(event);
  }
}

bool BoardView::eventFilter(QObject* cell, QEvent* event) {
  if (event->type() == QEvent::FocusIn) {
    const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
    showsCursor_ = showsCursor_ || reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    // A screen reader may have moved the focus.
    const auto focused = static_cast<int>(std::ranges::find(cells_, cell) - cells_.begin());
    if (focused != cursor_) {
      setFocusProxy(cells_[focused]);
      moveCursorTo(focused);
    }
  }
  if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) update();
  return false;
}

void BoardView::moveCursorTo(int cell) {
  if (cell >= 0 && cell < scene_.position.rules().cells()) cursor_ = cell;
  showsCursor_ = true;
  isPointing_ = true;
  redraw();
}

}  // namespace ttt::gui
