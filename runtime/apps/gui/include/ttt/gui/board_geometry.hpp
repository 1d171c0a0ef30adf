#pragma once

#include <QPainterPath>
#include <QPolygonF>
#include <QTransform>
#include <optional>

#include "ttt/position.hpp"

namespace ttt::gui {

/// Where everything of a board lies in a rectangle.
///
/// The layers are rectangles along the diagonal of one plane, so that they join at their corners.
/// Several are then tilted back, which makes them read as a stack of shelves.
class BoardGeometry {
 public:
  BoardGeometry(const Rules& rules, const QRectF& area);

  /// The height of a cell, in pixels.
  double unit() const { return toScreen_.m22(); }

  /// The point at `column` and `row` of a layer, counted in cells from its top left.
  QPointF point(int layer, double column, double row) const;

  QPointF centre(int cell) const;
  QPolygonF outline(int cell, double inset = 0) const;
  QPolygonF layerOutline(int layer) const;
  std::optional<int> cellAt(const QPointF& pixel) const;

  /// Through a line's cells. Across layers it goes in arcs, because on a staircase many
  /// straight lines would cover each other.
  QPainterPath path(Cells cells) const;

 private:
  QPointF cornerOf(int cell) const;

  Rules rules_;
  QTransform toScreen_;
};

}  // namespace ttt::gui
