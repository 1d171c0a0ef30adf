#include "player_card.hpp"

#include <QPainter>
#include <algorithm>
#include <utility>

#include "ttt/gui/pens.hpp"

namespace ttt::gui {
namespace {

// In lines of text.
constexpr double kHeightOfName = 2.4;
constexpr double kHeightOfChips = 1.45;
constexpr double kCardMargin = 0.6;

}  // namespace

PlayerCard::PlayerCard(Mark mark) : mark_(mark) {
  setObjectName(QString("card%1").arg(toChar(mark)));
}

void PlayerCard::showCard(const match::Card& card) {
  card_ = card;
  setFocusPolicy(hasScore() ? Qt::StrongFocus : Qt::NoFocus);
  setFixedHeight(
      qRound((kHeightOfName + (hasScore() ? kHeightOfChips : 0)) * fontMetrics().height()));
  setAccessibleName(toQt(card.description));
  update();
}

void PlayerCard::showPick(const match::Pick& pick) {
  if (std::exchange(pick_, pick) != pick) update();
}

// Chips grow narrower when there are too many for the row.
QRectF PlayerCard::chip(int index) const {
  const double em = fontMetrics().height();
  const double room = width() - 2 * kCardMargin * em;
  const double pitch = std::min(1.45 * em, room / static_cast<double>(card_.lines.size()));
  return {kCardMargin * em + index * pitch, (kHeightOfName - 0.3) * em, pitch, 1.3 * em};
}

match::Pick PlayerCard::scoreAt(const QPointF& pixel) const {
  for (int index = 0; index < std::ssize(card_.lines); ++index) {
    if (chip(index).contains(pixel)) return {mark_, index};
  }
  return {mark_};
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/) {
  const match::Theme theme = themeOf(palette());
  const match::Colour colour = theme.of(mark_);
  const bool isPointedAt = pick_.side == mark_ || hasFocus();
  const double side = kHeightOfName * fontMetrics().height();
  QPainter painter(this);
  const match::Box frame{fromQt(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5)), 8,
                         mix(theme.surface, colour, isPointedAt ? 0.13 : 0),
                         card_.isActive ? match::Pen{colour, 2.5} : match::Pen{theme.grid}};
  const match::Token mark{
      .centre = {side / 2, side / 2}, .radius = 0.41 * side, .mark = mark_, .markColour = colour};
  paint(painter, {frame, mark});

  const QRectF text(side, 0, width() - 1.3 * side, side);
  QRectF count;
  painter.setPen(toQt(theme.ink));
  painter.setFont(scaled(font(), 1.15, true));
  painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, toQt(card_.score), &count);
  painter.setFont(scaled(font(), 1.05));
  const int room = qRound(text.width() - count.width() - side / 6);
  painter.drawText(text, Qt::AlignVCenter,
                   painter.fontMetrics().elidedText(toQt(card_.name), Qt::ElideRight, room));
  drawChips(painter);
}

void PlayerCard::drawChips(QPainter& painter) const {
  const match::Theme theme = themeOf(palette());
  painter.setFont(scaled(font(), card_.lines.size() > 12 ? 0.7 : 0.85));
  for (int index = 0; index < std::ssize(card_.lines); ++index) {
    const bool isPicked = pick_ == match::Pick{mark_, index};
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQt(faded(theme.of(mark_), isPicked ? 1 : 0.2)));
    painter.drawRoundedRect(chip(index).adjusted(1, 1, -1, -1), 4, 4);
    painter.setPen(toQt(isPicked ? theme.surface : theme.ink));
    painter.drawText(chip(index), Qt::AlignCenter, QString::number(index + 1));
  }
}

}  // namespace ttt::gui
