#include "ttt/gui/board_geometry.hpp"

#include <algorithm>
#include <cmath>

namespace ttt::gui {
namespace {

constexpr double kDepthScale = 0.72;
constexpr double kShear = -0.3;
constexpr double kMarginPerLayer = 0.1;  // in cells

}  // namespace

QPointF BoardGeometry::cornerOf(int cell) const {
  const auto [layer, row, column] = rules_.coordinatesOf(cell);
  return QPoint(rules_.columns * layer + column, rules_.rows * layer + row);
}

BoardGeometry::BoardGeometry(const Rules& rules, const QRectF& area) : rules_(rules) {
  const QTransform tilt =
      rules.layers > 1 ? QTransform(1, 0, kShear, kDepthScale, 0, 0) : QTransform();
  toScreen_ = tilt;
  const double margin = kMarginPerLayer * rules.layers;
  const QRectF bounds =
      (layerOutline(0).boundingRect() | layerOutline(rules.layers - 1).boundingRect())
          .adjusted(-margin, -margin, margin, margin);
  const double scale =
      std::max(1.0, std::min(area.width() / bounds.width(), area.height() / bounds.height()));
  const QPointF shift = area.center() - scale * bounds.center();
  toScreen_ = tilt * QTransform(scale, 0, 0, scale, shift.x(), shift.y());
}

QPointF BoardGeometry::point(int layer, double column, double row) const {
  return toScreen_.map(QPointF(rules_.columns * layer + column, rules_.rows * layer + row));
}

QPointF BoardGeometry::centre(int cell) const {
  return toScreen_.map(cornerOf(cell) + QPointF(0.5, 0.5));
}

QPolygonF BoardGeometry::outline(int cell, double inset) const {
  return toScreen_.map(
      QPolygonF(QRectF(cornerOf(cell), QSizeF(1, 1)).adjusted(inset, inset, -inset, -inset)));
}

QPolygonF BoardGeometry::layerOutline(int layer) const {
  return toScreen_.map(
      QPolygonF(QRectF(rules_.columns * layer, rules_.rows * layer, rules_.columns, rules_.rows)));
}

std::optional<int> BoardGeometry::cellAt(const QPointF& pixel) const {
  const QPointF onPlane = toScreen_.inverted().map(pixel);
  const auto column = static_cast<int>(std::floor(onPlane.x()));
  const auto row = static_cast<int>(std::floor(onPlane.y()));
  const int layer = row / rules_.rows;
  if (column < 0 || row < 0 || layer >= rules_.layers || column / rules_.columns != layer)
    return {};
  return row * rules_.columns + column % rules_.columns;
}

QPainterPath BoardGeometry::path(Cells cells) const {
  const std::vector<int> line = membersOf(cells);
  QPainterPath path(centre(line[0]));
  if (rules_.coordinatesOf(line.front())[0] == rules_.coordinatesOf(line.back())[0]) {
    path.lineTo(centre(line.back()));
    return path;
  }
  for (std::size_t i = 1; i < line.size(); ++i) {
    const QPointF from = cornerOf(line[i - 1]) + QPointF(0.5, 0.5);
    const QPointF to = cornerOf(line[i]) + QPointF(0.5, 0.5);
    const QPointF middle = (from + to) / 2;
    // Each arc bends away from the staircase. Those that lie along it take sides by their length.
    const double offDiagonal = middle.x() - middle.y();
    const double length = to.x() - from.x();
    const bool bendsUp = offDiagonal == 0 ? length != 3 : offDiagonal > 0;
    const double bend = (bendsUp ? 1 : -1) * length * (0.3 - 0.1 * std::abs(offDiagonal));
    path.quadTo(toScreen_.map(middle + QPointF(bend, -bend)), toScreen_.map(to));
  }
  return path;
}

}  // namespace ttt::gui
