#pragma once

#include <QPainterPath>
#include <QPolygonF>
#include <QTransform>
#include <optional>

#include "ttt/session/position.hpp"

namespace ttt::gui {

/// Where everything of a board lies in a rectangle.
///
/// The layers are 3x3 squares along the diagonal of one plane, so that they join at their corners.
/// The cube's plane is then tilted back, which makes the squares read as a stack of shelves.
class BoardGeometry {
 public:
  BoardGeometry(session::Variant variant, const QRectF& area);

  int layers() const { return layers_; }

  /// The height of a cell, in pixels.
  double unit() const { return toScreen_.m22(); }

  /// The point at `column` and `row` of a layer, each from 0 to 3.
  QPointF point(int layer, double column, double row) const;

  QPointF centre(int cell) const;
  QPolygonF outline(int cell, double inset = 0) const;
  QPolygonF layerOutline(int layer) const;
  std::optional<int> cellAt(const QPointF& pixel) const;

  /// Through the line's three cells. Across layers it goes in arcs, because on a staircase many
  /// straight lines would cover each other.
  QPainterPath path(const session::Line& line) const;

 private:
  int layers_;
  QTransform toScreen_;
};

}  // namespace ttt::gui
