#include "ttt/gui/board_geometry.hpp"

#include <algorithm>
#include <cmath>

namespace ttt::gui {
namespace {

constexpr double kDepthScale = 0.72;
constexpr double kShear = -0.3;
constexpr double kMarginPerLayer = 0.1;  // in cells

QPointF cornerOf(int cell) {
  const auto [layer, row, column] = cube::coordinatesOf(cell);
  return {3.0 * layer + column, 3.0 * layer + row};
}

}  // namespace

BoardGeometry::BoardGeometry(session::Variant variant, const QRectF& area)
    : layers_(variant == session::Variant::Cube ? 3 : 1) {
  const QTransform tilt = layers_ > 1 ? QTransform(1, 0, kShear, kDepthScale, 0, 0) : QTransform();
  toScreen_ = tilt;
  const double margin = kMarginPerLayer * layers_;
  const QRectF bounds = (layerOutline(0).boundingRect() | layerOutline(layers_ - 1).boundingRect())
                            .adjusted(-margin, -margin, margin, margin);
  const double scale =
      std::max(1.0, std::min(area.width() / bounds.width(), area.height() / bounds.height()));
  const QPointF shift = area.center() - scale * bounds.center();
  toScreen_ = tilt * QTransform(scale, 0, 0, scale, shift.x(), shift.y());
}

QPointF BoardGeometry::point(int layer, double column, double row) const {
  return toScreen_.map(QPointF(3 * layer + column, 3 * layer + row));
}

QPointF BoardGeometry::centre(int cell) const {
  return toScreen_.map(cornerOf(cell) + QPointF(0.5, 0.5));
}

QPolygonF BoardGeometry::outline(int cell, double inset) const {
  return toScreen_.map(
      QPolygonF(QRectF(cornerOf(cell), QSizeF(1, 1)).adjusted(inset, inset, -inset, -inset)));
}

QPolygonF BoardGeometry::layerOutline(int layer) const {
  return toScreen_.map(QPolygonF(QRectF(3 * layer, 3 * layer, 3, 3)));
}

std::optional<int> BoardGeometry::cellAt(const QPointF& pixel) const {
  const QPointF onPlane = toScreen_.inverted().map(pixel);
  const auto column = static_cast<int>(std::floor(onPlane.x()));
  const auto row = static_cast<int>(std::floor(onPlane.y()));
  if (column < 0 || row < 0 || row >= 3 * layers_ || column / 3 != row / 3) return std::nullopt;
  return 9 * (row / 3) + 3 * (row % 3) + column % 3;
}

QPainterPath BoardGeometry::path(const session::Line& line) const {
  QPainterPath path(centre(line[0]));
  if (line[0] / 9 == line[2] / 9) {
    path.lineTo(centre(line[2]));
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
