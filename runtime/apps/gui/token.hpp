#pragma once

#include <QPainter>

#include "ttt/mark.hpp"

namespace ttt::gui {

/// The look of a round thing in a cell: a disc or a ball, with a rim and a mark on it.
/// Any part may be left out.
struct Token {
  double radius = 0;
  QColor fill = Qt::transparent;
  bool isBall = false;  ///< It is shaded, as if lit from the top left.
  QColor shadow = Qt::transparent;
  QColor rim = Qt::transparent;
  Mark mark = Mark::Empty;
  QColor markColour = Qt::transparent;
};

/// Curves are most of the cost of a frame, so each look is painted once and then copied.
void drawToken(QPainter& painter, const QPointF& centre, const Token& token);

}  // namespace ttt::gui
