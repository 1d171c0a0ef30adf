#pragma once

#include <QRectF>
#include <optional>

#include "ttt/rules.hpp"

namespace ttt::gui {

/// Where the cells of a flat board lie, or those of the cube's three flat boards.
class BoardGeometry {
 public:
  /// How several boards are laid out. Only on stairs can lines from board to board be told apart.
  enum class Layout { Column, Stairs };

  /// The boards are made as large as fits in `area`, with room around them for labels.
  BoardGeometry(const Rules& rules, const QRectF& area, Layout layout = Layout::Column);

  Layout layout() const { return layout_; }

  /// The side of a cell, in pixels.
  double unit() const { return unit_; }

  QRectF board(int layer) const;
  QRectF square(int cell) const;
  QPointF centre(int cell) const { return square(cell).center(); }
  std::optional<int> cellAt(const QPointF& pixel) const;

 private:
  Rules rules_;
  Layout layout_;
  double unit_ = 1;
  QPointF origin_;  // The top left of the first board.
  QPointF step_;    // From one board to the next.
};

}  // namespace ttt::gui
