#pragma once

#include <QPainter>
#include <optional>

#include "ttt/gui/board_geometry.hpp"
#include "ttt/gui/scene.hpp"
#include "ttt/gui/theme.hpp"

namespace ttt::gui {

class BoardPainter {
 public:
  BoardPainter(QPainter& painter, const BoardGeometry& geometry, const Theme& theme,
               const Scene& scene);

  /// `pointedAt` is the cell whose lines are shown.
  void paint(std::optional<int> pointedAt = {}, bool hasFocusRing = false);

 private:
  void drawStackGuides();
  void drawLayer(int layer);
  void drawLabels(int layer);
  void drawLinesThrough(int cell);
  void drawCompletedLine(const session::CompletedLine& line);
  void drawTokensAndLines();
  void drawDisc(int cell, const QColor& colour);
  void drawMarkIn(int cell, Mark mark, const QColor& colour);
  void drawImaginedMark(int cell, Mark mark);
  void drawLesson(const session::Lesson& lesson);
  void drawBadge(int cell, const QPointF& towardsCorner, const QString& text, const QColor& colour);
  void drawValues();
  void drawCellFrame(int cell, const QPen& pen);

  bool isNewest(const session::CompletedLine& line) const;
  double thickness() const;
  double tokenRadius() const;
  void setFontHeight(double pixels, bool bold);

  QPainter& painter_;
  const BoardGeometry& geometry_;
  const Theme& theme_;
  const Scene& scene_;
  double unit_;
  Rules rules_;
  bool isStack_;
};

}  // namespace ttt::gui
