#include "ttt/gui/board_view.hpp"

#include <QKeyEvent>
#include <algorithm>
#include <utility>

#include "board_painter.hpp"
#include "cell_words.hpp"

namespace ttt::gui {
namespace {

constexpr int kRoomForLabels = 16;  // in pixels
constexpr int kSmallestCell = 24;

class CellButton : public QAbstractButton {
 public:
  explicit CellButton(QWidget* board) : QAbstractButton(board) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
  }

 protected:
  // The board paints, and takes the keys.
  void paintEvent(QPaintEvent* /*event*/) override {}
  void keyPressEvent(QKeyEvent* event) override { event->ignore(); }
};

}  // namespace

BoardView::BoardView(QWidget* parent) : QWidget(parent) {
  setAccessibleName("Board");
  setMouseTracking(true);
  // All that any board needs are made now, so that they keep their place in the tab order.
  for (int cell = 0; cell < Rules::cube().cells(); ++cell) {
    cells_.push_back(new CellButton(this));
    cells_.back()->installEventFilter(this);
    connect(cells_.back(), &QAbstractButton::clicked, this,
            [this, cell] { emit cellChosen(cell); });
  }
}

QSize BoardView::minimumSizeHint() const {
  const Rules& rules = scene_.position.rules();
  return (kSmallestCell * QSize(rules.columns + 1, rules.rows + 1)).expandedTo({260, 260});
}

BoardGeometry BoardView::boardGeometry() const {
  return {scene_.position.rules(),
          rect().adjusted(kRoomForLabels, kRoomForLabels / 2, 0, -kRoomForLabels)};
}

void BoardView::setScene(Scene scene) {
  const Rules& rules = scene.position.rules();
  if (rules.shape() != scene_.position.rules().shape()) {
    cursor_ = rules.cells() / 2;
    hovered_.reset();
  }
  if (scene.hint && scene.hint != scene_.hint) cursor_ = *scene.hint;
  scene_ = std::move(scene);
  redraw();
  placeCells();
  updateGeometry();
}

void BoardView::placeCells() {
  const BoardGeometry geometry = boardGeometry();
  for (int cell = 0; cell < std::ssize(cells_); ++cell) {
    const bool isOnBoard = cell < scene_.position.rules().cells();
    cells_[cell]->setVisible(isOnBoard);
    cells_[cell]->setAccessibleName(isOnBoard ? describeCell(scene_, cell) : QString());
    if (isOnBoard) cells_[cell]->setGeometry(geometry.outline(cell).boundingRect().toRect());
  }
}

void BoardView::redraw() {
  const bool isClickable = hovered_ && scene_.acceptsMoves && scene_.position.isLegal(*hovered_);
  setCursor(isClickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
  // Tab stops at the cursor's cell alone, but a screen reader may focus any.
  const bool hadFocus = hasFocus();
  for (QAbstractButton* cell : cells_)
    cell->setFocusPolicy(cell == cells_[cursor_] ? Qt::TabFocus : Qt::ClickFocus);
  cells_[cursor_]->show();
  setFocusProxy(cells_[cursor_]);
  if (hadFocus) setFocus();
  update();
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) { placeCells(); }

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
  redraw();
  setFocus();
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
  redraw();
}

}  // namespace ttt::gui
