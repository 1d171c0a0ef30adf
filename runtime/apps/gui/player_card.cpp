#include "player_card.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>

#include "cell_words.hpp"
#include "ttt/gui/theme.hpp"
#include "ttt/words.hpp"

namespace ttt::gui {
namespace {

// In lines of text.
constexpr double kHeightOfName = 2.4;
constexpr double kHeightOfChips = 1.45;
constexpr double kCardMargin = 0.6;

// Nothing where the first line ends the game.
QString scoreOf(const Position& position, Mark mark) {
  return position.rules().countsLines()
             ? QString::fromStdString(counted(position.lines(mark), "line"))
             : "";
}

}  // namespace

PlayerCard::PlayerCard(Mark mark) : mark_(mark) {
  setObjectName(QString("card%1").arg(toChar(mark)));
  setMouseTracking(true);
}

void PlayerCard::showSide(const QString& name, const Position& position) {
  const bool countsLines = position.rules().countsLines();
  name_ = name;
  position_ = position;
  const auto lines = countsLines ? session::linesOf(position, mark_) : std::vector<session::Line>{};
  if (std::exchange(lines_, lines) != lines) picked_ = kAllLines;
  setFocusPolicy(countsLines ? Qt::StrongFocus : Qt::NoFocus);
  setFixedHeight(
      qRound((kHeightOfName + (countsLines ? kHeightOfChips : 0)) * fontMetrics().height()));
  setAccessibleName(name + ", " + toChar(mark_) +
                    (countsLines ? ": " + scoreOf(position, mark_) : ""));
  showPointer();
}

session::Pointer PlayerCard::pointerTo(int index) const {
  if (!position_.rules().countsLines()) return {};
  if (index == kAllLines || index >= std::ssize(lines_)) return {.side = mark_};
  return {.line = lines_[index].cells};
}

session::Pointer PlayerCard::underTheMouse() const {
  return hovered_ ? pointerTo(*hovered_) : session::Pointer{};
}

session::Pointer PlayerCard::inFocus() const {
  return hasFocus() ? pointerTo(picked_) : session::Pointer{};
}

void PlayerCard::showPointer() {
  update();
  emit pointerChanged();
}

// Chips grow narrower when there are too many for the row.
QRectF PlayerCard::chip(int index) const {
  const double em = fontMetrics().height();
  const double room = width() - 2 * kCardMargin * em;
  const double pitch = std::min(1.45 * em, room / static_cast<double>(lines_.size()));
  return {kCardMargin * em + index * pitch, (kHeightOfName - 0.3) * em, pitch, 1.3 * em};
}

int PlayerCard::chipAt(const QPointF& pixel) const {
  for (int index = 0; index < std::ssize(lines_); ++index) {
    if (chip(index).contains(pixel)) return index;
  }
  return kAllLines;
}

bool PlayerCard::event(QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::Leave) hovered_.reset();
  if (type == QEvent::FocusOut) picked_ = kAllLines;
  if (type == QEvent::Leave || type == QEvent::FocusIn || type == QEvent::FocusOut) showPointer();
  return QWidget::event(event);
}

void PlayerCard::mouseMoveEvent(QMouseEvent* event) {
  const int index = chipAt(event->position());
  if (std::exchange(hovered_, index) != index) showPointer();
}

// A click keeps the lines on show, so that the mouse is free to turn the cube.
void PlayerCard::mousePressEvent(QMouseEvent* event) {
  picked_ = chipAt(event->position());
  showPointer();
}

void PlayerCard::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key != Qt::Key_Left && key != Qt::Key_Right) return QWidget::keyPressEvent(event);
  const auto count = static_cast<int>(lines_.size());
  picked_ = std::clamp(picked_ + (key == Qt::Key_Right ? 1 : -1), kAllLines, count - 1);
  hovered_.reset();
  showPointer();
  if (picked_ == kAllLines) return;
  emit linePicked(QString("Line %1 of %2. %3.")
                      .arg(picked_ + 1)
                      .arg(count)
                      .arg(describeLine(position_.rules(), lines_[picked_].cells)));
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme(palette());
  const QColor colour = theme.of(mark_);
  const bool isActive = mark_ == (position_.isOver() ? position_.winner() : position_.sideToMove());
  const bool isPointedAt = position_.rules().countsLines() && (hovered_ || hasFocus());
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const QRectF card = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
  painter.setPen(isActive ? QPen(colour, 2.5) : QPen(theme.grid, 1));
  painter.setBrush(mix(theme.surface, colour, isPointedAt ? 0.13 : 0));
  painter.drawRoundedRect(card, 8, 8);
  const double side = kHeightOfName * fontMetrics().height();
  drawMark(painter, mark_, QPointF(side, side) / 2, 0.24 * side, colour);

  const QRectF text(side, 0, width() - 1.3 * side, side);
  QRectF count;
  painter.setPen(theme.ink);
  painter.setFont(scaled(font(), 1.15, true));
  painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, scoreOf(position_, mark_), &count);
  painter.setFont(scaled(font(), 1.05));
  const int room = qRound(text.width() - count.width() - side / 6);
  painter.drawText(text, Qt::AlignVCenter,
                   painter.fontMetrics().elidedText(name_, Qt::ElideRight, room));
  drawChips(painter);
}

void PlayerCard::drawChips(QPainter& painter) const {
  const Theme theme(palette());
  painter.setFont(scaled(font(), lines_.size() > 12 ? 0.7 : 0.85));
  for (int index = 0; index < std::ssize(lines_); ++index) {
    const bool isPicked = index == hovered_.value_or(picked_);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme.of(mark_), isPicked ? 1 : 0.2));
    painter.drawRoundedRect(chip(index).adjusted(1, 1, -1, -1), 4, 4);
    painter.setPen(isPicked ? theme.surface : theme.ink);
    painter.drawText(chip(index), Qt::AlignCenter, QString::number(index + 1));
  }
}

}  // namespace ttt::gui
