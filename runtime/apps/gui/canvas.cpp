#include "canvas.hpp"

#include <algorithm>

#include "cell_words.hpp"
#include "ttt/session/engine.hpp"

namespace ttt::gui {
namespace {

constexpr double kSmallestText = 10;  // in pixels
constexpr double kSmallestMarkForWords = 22;

void drawCentred(QPainter& painter, const QPointF& centre, const QString& text) {
  painter.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, text);
}

// Which values are best is known only when the last has arrived.
void drawValue(const Canvas& canvas, const MoveValue& move, const Spot& spot) {
  const auto& [painter, theme, scene, highlight] = canvas;
  const Rules& rules = scene.position.rules();
  const bool isBest = scene.values.size() == scene.position.legalMoves().size() &&
                      move.rank() == session::bestOf(scene.values).front().rank();
  canvas.setFontHeight((rules.countsLines() ? 0.62 : 0.44) * spot.radius, isBest);
  const QFontMetricsF metrics(painter.font());
  const QString text = valueText(rules, move, spot.radius < kSmallestMarkForWords);
  QRectF pill(0, 0, metrics.horizontalAdvance(text) + 0.7 * metrics.height(),
              1.25 * metrics.height());
  pill.moveCenter(spot.centre);
  painter.setPen(isBest ? QPen(Qt::NoPen) : QPen(theme.grid));
  painter.setBrush(isBest ? mix(theme.ink, theme.surface, 0.22) : theme.surface);
  painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
  painter.setPen(isBest ? theme.surface : theme.quietInk);
  drawCentred(painter, spot.centre, text);
}

void drawBadge(const Canvas& canvas, const Spot& spot, const QString& text) {
  canvas.setFontHeight(0.52 * spot.radius, true);
  const double radius = 0.68 * canvas.painter.font().pixelSize();
  const QPointF centre = spot.centre - 0.8 * QPointF(spot.radius, spot.radius);
  canvas.painter.setPen(QPen(canvas.theme.surface, 1.5));
  canvas.painter.setBrush(canvas.theme.ink);
  canvas.painter.drawEllipse(centre, radius, radius);
  drawCentred(canvas.painter, centre, text);
}

}  // namespace

void Canvas::drawLink(const session::Line& line, const Spot& from, const Spot& to,
                      double width) const {
  const QLineF centres(from.centre, to.centre);
  const double length = centres.length();
  if (length <= from.radius + to.radius) return;
  const QLineF link(centres.pointAt(from.radius / length), centres.pointAt(1 - to.radius / length));
  QPen pen(theme.of(line.owner), width, Qt::SolidLine, Qt::FlatCap);
  if (line.isComplete) {
    // A pale edge shows which of two lines is in front where they cross.
    painter.setPen(QPen(faded(theme.surface, 0.8), width + 2.5, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(link);
  } else {
    pen.setDashPattern({1.3, 0.9});
  }
  painter.setPen(pen);
  painter.drawLine(link);
  if (line.owner == Mark::O) {
    painter.setPen(QPen(theme.surface, 0.3 * width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(link);
  }
}

std::optional<QColor> Canvas::lightOn(int cell) const {
  if (cell == highlight.cell) return faded(theme.ink, 0.16);
  if (cell == scene.lastMove) return faded(theme.of(scene.position.at(cell)), 0.24);
  return {};
}

std::optional<QPen> Canvas::frameOf(int cell, double width) const {
  const Qt::PenStyle style = cell == scene.hint ? Qt::DashLine : Qt::SolidLine;
  if (highlight.isCursor && cell == highlight.cell) return QPen(theme.ink, width, style);
  if (cell == scene.hint) return QPen(theme.of(scene.position.sideToMove()), width, style);
  return {};
}

bool Canvas::previews(int cell) const {
  return (cell == scene.hint || cell == highlight.cell) && scene.acceptsMoves &&
         scene.position.isLegal(cell) && scene.values.empty();
}

void Canvas::drawSigns(int cell, const Spot& spot) const {
  const auto value = std::ranges::find(scene.values, cell, &MoveValue::cell);
  if (value != scene.values.end()) drawValue(*this, *value, spot);
  if (cell == scene.mistake) drawBadge(*this, spot, "?");
  if (cell == scene.bestMove) drawBadge(*this, spot, "!");
}

void Canvas::drawLabel(const QPointF& anchor, Qt::Alignment alignment, const QString& text) const {
  painter.setPen(theme.quietInk);
  painter.drawText(QRectF(anchor, anchor), static_cast<int>(alignment) | Qt::TextDontClip, text);
}

void Canvas::setFontHeight(double pixels, bool bold) const {
  QFont font = painter.font();
  font.setPixelSize(qRound(std::max(kSmallestText, pixels)));
  font.setBold(bold);
  painter.setFont(font);
}

}  // namespace ttt::gui
