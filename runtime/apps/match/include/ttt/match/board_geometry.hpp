#pragma once

#include <optional>

#include "ttt/match/plane.hpp"
#include "ttt/rules.hpp"

namespace ttt::match {

/// Where the cells of a flat board lie, or those of a cube's layers as flat boards.
class BoardGeometry {
 public:
  /// The boards stand in rows of `across`, as large as fits in `area`. A label takes `margin`.
  BoardGeometry(const Rules& rules, const Rect& area, int across, double margin);

  int across() const { return across_; }
  double margin() const { return margin_; }

  /// The side of a cell, in pixels.
  double unit() const { return unit_; }

  /// Of all the boards, with their labels.
  Point size() const { return size_; }

  Rect board(int layer) const;
  Rect square(int cell) const;
  Point centre(int cell) const { return square(cell).centre(); }
  std::optional<int> cellAt(const Point& pixel) const;

 private:
  Rules rules_;
  int across_;
  double margin_;
  double unit_ = 1;
  Point size_;
  Point origin_;  // The top left of the first board.
  Point step_;    // From one board to the next, across and down.
};

}  // namespace ttt::match
