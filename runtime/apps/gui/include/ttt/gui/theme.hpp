#pragma once

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QPalette>

#include "ttt/mark.hpp"

namespace ttt::gui {

QColor mix(const QColor& from, const QColor& to, double share);
QColor faded(QColor colour, double opacity);
QFont scaled(QFont font, double factor, bool bold = false);

/// Colours that suit a palette, light or dark. Blue and orange stay apart under colour blindness.
struct Theme {
  explicit Theme(const QPalette& palette);

  QColor of(Mark mark) const { return mark == Mark::X ? x : o; }

  /// A ball in the cube bears a white mark, so it has the same colour in both themes.
  static QColor ballOf(Mark mark) { return mark == Mark::X ? 0x1F6FE0 : 0xE8650C; }

  bool isDark;
  QColor window;
  QColor ink;
  QColor quietInk;
  QColor surface;
  QColor grid;
  QColor edge;
  QColor x;
  QColor o;
  QColor stage;  ///< Behind the cube.
  QColor glass;  ///< Its plates.
  QColor glassEdge;
  QColor bead;  ///< An empty cell.
};

/// The panel on which the cube stands.
void drawStage(QPainter& painter, const QRectF& area, const Theme& theme);

/// An X or an O that reaches `radius` from `centre`.
void drawMark(QPainter& painter, Mark mark, const QPointF& centre, double radius,
              const QColor& colour);

}  // namespace ttt::gui
