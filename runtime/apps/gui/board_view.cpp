#include "ttt/gui/board_view.hpp"

#include <QKeyEvent>
#include <algorithm>
#include <utility>

#include "board_painter.hpp"
#include "cell_words.hpp"
#include "cube_painter.hpp"

namespace ttt::gui {
namespace {

constexpr int kSmallestCell = 24;  // in pixels
constexpr QSize kRoomForBoth{600, 380};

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

void BoardView::setScene(Scene scene) {
  const Rules& rules = scene.position.rules();
  if (rules.shape() != scene_.position.rules().shape()) {
    cursor_ = rules.cells() / 2;
    hovered_.reset();
  }
  if (scene.position != scene_.position) isPointing_ = false;
  if (scene.hint && scene.hint != scene_.hint) cursor_ = *scene.hint;
  scene_ = std::move(scene);
  redraw();
  placeCells();
  updateGeometry();
}

// What is on show, and where.

QSize BoardView::minimumSizeHint() const {
  const Rules& rules = scene_.position.rules();
  return (kSmallestCell * QSize(rules.columns + 2, rules.rows + 2)).expandedTo({260, 320});
}

bool BoardView::needsChoice() const {
  return isCube() && size().expandedTo(kRoomForBoth) != size();
}

// The foot of the view is for the line that says what the cube shows.
QRectF BoardView::stage() const { return rect().adjusted(8, 6, -8, -fontMetrics().height() - 10); }

double BoardView::widthOfColumn() const {
  return needsChoice() ? 0 : std::min(0.42 * height(), 0.3 * width());
}

std::optional<Projection> BoardView::cube() const {
  if (!isCube() || (needsChoice() && prefersBoards_)) return {};
  return Projection(camera_, stage().adjusted(0, 0, -widthOfColumn(), 0) - kRoomForCubeLabels);
}

std::optional<BoardGeometry> BoardView::boards() const {
  const Rules& rules = scene_.position.rules();
  if (!isCube()) return BoardGeometry(rules, rect());
  if (!cube()) return BoardGeometry(rules, stage(), BoardGeometry::Layout::Stairs);
  if (needsChoice()) return {};
  return BoardGeometry(rules, QRectF(width() - widthOfColumn(), 8, widthOfColumn(), height() - 12));
}

void BoardView::chooseBoards(bool isChosen) {
  prefersBoards_ = isChosen;
  showNewView();
}

void BoardView::setCamera(const Camera& camera) {
  camera_ = camera;
  showNewView();
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) { showNewView(); }

void BoardView::showNewView() {
  hover({});
  placeCells();
  update();
  emit viewChanged();
}

void BoardView::placeCells() {
  const auto projection = cube();
  const auto geometry = boards();
  for (int cell = 0; cell < std::ssize(cells_); ++cell) {
    const bool isOnBoard = cell < scene_.position.rules().cells();
    cells_[cell]->setVisible(isOnBoard);
    cells_[cell]->setAccessibleName(isOnBoard ? describeCell(scene_, cell) : QString());
    if (isOnBoard && geometry) {
      cells_[cell]->setGeometry(geometry->square(cell).toRect());
    } else if (projection) {
      const Spot spot = projection->spotOf(cell);
      const QPointF reach(spot.radius, spot.radius);
      cells_[cell]->setGeometry(QRectF(spot.centre - reach, spot.centre + reach).toRect());
    }
  }
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const Theme theme(palette());
  const Highlight lit = highlight();
  const Canvas canvas{painter, theme, scene_, lit};
  if (isCube()) {
    drawStage(painter, rect(), theme);
    const QString legend = describeLines(scene_, pointer(), lit.lines);
    canvas.drawLabel(QPointF(12, height() - 7), Qt::AlignLeft | Qt::AlignBottom,
                     legend.isEmpty() && cube() ? "Drag the cube to turn it." : legend);
  }
  if (const auto geometry = boards()) paintBoards(canvas, *geometry);
  if (const auto projection = cube()) {
    paintCube(canvas, *projection);
    labelCube(canvas, *projection);
  }
}

// What the player points at.

void BoardView::pointAt(const session::Pointer& pointer) {
  if (std::exchange(onScoreboard_, pointer) == pointer) return;
  isPointing_ = false;
  update();
}

std::optional<int> BoardView::litCell() const {
  return showsCursor_ && hasFocus() ? cursor_ : hovered_;
}

session::Pointer BoardView::pointer() const {
  return isPointing_ && litCell() ? session::Pointer{.cell = litCell()} : onScoreboard_;
}

Highlight BoardView::highlight() const {
  const Position& position = scene_.position;
  const session::Pointer pointed = pointer();
  const bool isAtRest = pointed == session::Pointer{};
  // On a flat board, a lesson's step and a finished game have few lines, and those stay in view.
  const bool keepsLines = !isCube() && (isAtRest || scene_.imagined != 0 || position.isOver());
  const std::vector<session::Line> lines =
      keepsLines ? scene_.lines : session::linesToShow(position, scene_.lastMove, pointed);
  const bool hasWholeLines = !lines.empty() && lines.front().isComplete;
  return {.lines = lines,
          .cell = litCell(),
          .isCursor = showsCursor_ && hasFocus(),
          .fadesOtherMarks = isCube() && hasWholeLines && (position.isOver() || !isAtRest)};
}

void BoardView::redraw() {
  const bool isClickable = hovered_ && scene_.acceptsMoves && scene_.position.isLegal(*hovered_);
  const Qt::CursorShape idle = cube() && !hovered_ ? Qt::OpenHandCursor : Qt::ArrowCursor;
  setCursor(isClickable ? Qt::PointingHandCursor : idle);
  // Tab stops at the cursor's cell alone, but a screen reader may focus any.
  const bool hadFocus = hasFocus();
  for (QAbstractButton* cell : cells_)
    cell->setFocusPolicy(cell == cells_[cursor_] ? Qt::StrongFocus : Qt::ClickFocus);
  cells_[cursor_]->show();
  setFocusProxy(cells_[cursor_]);
  if (hadFocus) setFocus();
  update();
}

}  // namespace ttt::gui
