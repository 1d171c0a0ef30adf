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
  canvas.setFontHeight((rules.countsLines() ? 0.62 : 0.4) * spot.radius, isBest);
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

// It has the middle of the cell, unless something else is there.
void drawBadge(const Canvas& canvas, int cell, const Spot& spot, const QString& text) {
  const bool hasRoom = canvas.scene.position.at(cell) == Mark::Empty &&
                       canvas.scene.values.empty() && !canvas.previews(cell);
  canvas.setFontHeight((hasRoom ? 0.8 : 0.52) * spot.radius, true);
  const double radius = 0.68 * canvas.painter.font().pixelSize();
  const QPointF centre = spot.centre - (hasRoom ? 0 : 0.8) * QPointF(spot.radius, spot.radius);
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
  if (length < from.radius + to.radius + 1) return;
  const QLineF link(centres.pointAt(from.radius / length), centres.pointAt(1 - to.radius / length));
  const auto stroke = [&](const QColor& colour, double thickness, const QList<qreal>& dashes = {}) {
    QPen pen(colour, thickness, Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern(dashes);
    painter.setPen(pen);
    painter.drawLine(link);
  };
  const bool isO = line.owner == Mark::O;
  if (!line.isComplete) return stroke(theme.of(line.owner), width, {isO ? 0.7 : 2.4, 0.8});
  stroke(faded(theme.surface, 0.8), width + 2.5);  // It shows which is in front where two cross.
  stroke(theme.of(line.owner), width);
  if (isO) stroke(theme.surface, 0.42 * width, {1, 3});
}

std::optional<QColor> Canvas::lightOn(int cell) const {
  if (cell == highlight.cell)
    return faded(theme.ink, scene.position.rules().layers > 1 ? 0.15 : 0.06);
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
  if (cell == scene.mistake) drawBadge(*this, cell, spot, "?");
  if (cell == scene.bestMove) drawBadge(*this, cell, spot, "!");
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
