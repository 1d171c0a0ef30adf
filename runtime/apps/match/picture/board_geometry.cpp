#include "ttt/match/board_geometry.hpp"

#include <algorithm>

namespace ttt::match {

// Rows are named to the left, columns below, and each layer above its board.
BoardGeometry::BoardGeometry(const Rules& rules, const Rect& area, int across, double margin)
    : rules_(rules), across_(across), margin_(margin) {
  const int down = rules.layers / across;
  const Point gap{std::max(2.0, 0.6 * margin), std::max(2.0, 1.1 * margin)};
  const Point before{std::max(1.0, margin), rules.hasLayers() ? std::max(1.0, margin) : 1};
  const Point after{1, std::max(1.0, margin)};
  const Point spare = before + after + Point{(across - 1) * gap.x, (down - 1) * gap.y};
  const Point cells{1.0 * across * rules.columns, 1.0 * down * rules.rows};
  unit_ =
      std::max(1.0, std::min((area.width - spare.x) / cells.x, (area.height - spare.y) / cells.y));
  size_ = unit_ * cells + spare;
  origin_ = area.centre() - 0.5 * size_ + before;
  step_ = Point{unit_ * rules.columns, unit_ * rules.rows} + gap;
}

Rect BoardGeometry::board(int layer) const {
  const int boardsAbove = layer / across_;
  const Point corner = origin_ + Point{layer % across_ * step_.x, boardsAbove * step_.y};
  return {corner.x, corner.y, unit_ * rules_.columns, unit_ * rules_.rows};
}

Rect BoardGeometry::square(int cell) const {
  const auto [layer, row, column] = rules_.coordinatesOf(cell);
  const Rect whole = board(layer);
  return {whole.left + unit_ * column, whole.top + unit_ * row, unit_, unit_};
}

std::optional<int> BoardGeometry::cellAt(const Point& pixel) const {
  for (int cell = 0; cell < rules_.cells(); ++cell) {
    if (square(cell).contains(pixel)) return cell;
  }
  return {};
}

}  // namespace ttt::match
