#include "ttt/gui/board_geometry.hpp"

#include <algorithm>

namespace ttt::gui {
namespace {

constexpr double kRoomForLabels = 22;     // in pixels
constexpr QPointF kStairStep{3.4, 1.45};  // in cells

}  // namespace

BoardGeometry::BoardGeometry(const Rules& rules, const QRectF& area, Layout layout)
    : rules_(rules), layout_(layout) {
  const bool isStairs = layout == Layout::Stairs;
  const QPointF stepInCells = isStairs ? kStairStep : QPointF(0, rules.rows);
  const QPointF gap(0, isStairs ? 0 : 1.3 * kRoomForLabels);
  const int steps = rules.layers - 1;
  const QPointF cells = QPointF(rules.columns, rules.rows) + steps * stepInCells;
  const QPointF room =
      QPointF(area.width(), area.height()) - 2 * QPointF(1, 1) * kRoomForLabels - steps * gap;
  unit_ = std::max(1.0, std::min(room.x() / cells.x(), room.y() / cells.y()));
  step_ = unit_ * stepInCells + gap;
  origin_ = area.center() - (unit_ * cells + steps * gap) / 2;
}

QRectF BoardGeometry::board(int layer) const {
  return {origin_ + layer * step_, unit_ * QSizeF(rules_.columns, rules_.rows)};
}

QRectF BoardGeometry::square(int cell) const {
  const auto [layer, row, column] = rules_.coordinatesOf(cell);
  return {board(layer).topLeft() + unit_ * QPointF(column, row), QSizeF(unit_, unit_)};
}

std::optional<int> BoardGeometry::cellAt(const QPointF& pixel) const {
  for (int cell = 0; cell < rules_.cells(); ++cell) {
    if (square(cell).contains(pixel)) return cell;
  }
  return {};
}

}  // namespace ttt::gui
