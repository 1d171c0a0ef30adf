#include "ttt/gui/board_view.hpp"

#include <QKeyEvent>
#include <algorithm>

#include "ttt/gui/pens.hpp"

namespace ttt::gui {
namespace {

class CellButton : public QAbstractButton {
 public:
  explicit CellButton(QWidget* board) : QAbstractButton(board) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
  }

 protected:
  // The board paints, and the match reads the keys.
  void paintEvent(QPaintEvent* /*event*/) override {}
  void keyPressEvent(QKeyEvent* event) override { event->ignore(); }
};

}  // namespace

BoardView::BoardView() {
  setAccessibleName("Board");
  setMinimumSize(320, 320);
  // All that any board needs are made now, so that they keep their place in the tab order.
  for (int cell = 0; cell < Rules::kMostCells; ++cell) cells_.push_back(new CellButton(this));
}

void BoardView::showView(const match::View& view) {
  stage_.setScene(view.scene);
  for (int cell = 0; cell < std::ssize(view.cells); ++cell)
    cells_[cell]->setAccessibleName(toQt(view.cells[cell]));
  arrange();
}

bool BoardView::event(QEvent* event) {
  if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) arrange();
  return QWidget::event(event);
}

// With layers, the foot of the view is for the legend.
void BoardView::arrange() {
  constexpr double kUsualText = 13;  // in pixels
  const int foot = stage_.rules().hasLayers() ? fontMetrics().height() + 4 : 0;
  stage_.resize(fromQt(rect().adjusted(8, 6, -14, -6 - foot)),
                std::max(1.0, fontInfo().pixelSize() / kUsualText));
  redraw();
}

// Tab stops at the cursor's cell alone, but a screen reader may focus any.
void BoardView::redraw() {
  const bool hadFocus = hasFocus();
  cells_[stage_.cursor()]->show();
  setFocusProxy(cells_[stage_.cursor()]);
  if (hadFocus) setFocus();
  for (int cell = 0; cell < cells_.size(); ++cell) {
    cells_[cell]->setFocusPolicy(cell == stage_.cursor() ? Qt::StrongFocus : Qt::ClickFocus);
    cells_[cell]->setVisible(cell < stage_.rules().cells());
    if (cell < stage_.rules().cells())
      cells_[cell]->setGeometry(toQt(stage_.placeOf(cell)).toRect());
  }
  const Qt::CursorShape idle = stage_.cube() ? Qt::OpenHandCursor : Qt::ArrowCursor;
  setCursor(stage_.hoversOverAMove() ? Qt::PointingHandCursor : idle);
  update();
  emit redrawn();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const match::Theme theme = themeOf(palette());
  if (stage_.rules().hasLayers()) paintStage(painter, rect(), theme);
  painter.setPen(toQt(theme.quietInk));
  painter.drawText(rect().adjusted(12, 0, 0, -7), Qt::AlignLeft | Qt::AlignBottom,
                   toQt(stage_.legend()));
  paint(painter, stage_.boardsPicture(theme));
  paint(painter, stage_.cubePicture(theme));
}

}  // namespace ttt::gui
