#include "ttt/gui/theme.hpp"

namespace ttt::gui {

QColor mix(const QColor& from, const QColor& to, double share) {
  const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
  return {between(from.red(), to.red()), between(from.green(), to.green()),
          between(from.blue(), to.blue())};
}

QColor faded(QColor colour, double opacity) {
  colour.setAlphaF(static_cast<float>(opacity));
  return colour;
}

QFont scaled(QFont font, double factor, bool bold) {
  if (font.pointSizeF() > 0) font.setPointSizeF(font.pointSizeF() * factor);
  font.setBold(bold);
  return font;
}

Theme::Theme(const QPalette& palette)
    : isDark(palette.window().color().lightness() < 128),
      window(palette.window().color()),
      ink(palette.windowText().color()),
      quietInk(mix(ink, window, 0.35)),
      surface(mix(window, Qt::white, isDark ? 0.09 : 0.85)),
      grid(mix(surface, ink, 0.2)),
      edge(mix(window, ink, 0.3)),
      x(isDark ? 0x6DB3FF : 0x1860C4),
      o(isDark ? 0xFFA552 : 0xC44F06),
      stage(isDark ? 0x171E2B : 0xE6EDF7),
      glass(isDark ? QColor(120, 160, 220, 44) : QColor(255, 255, 255, 96)),
      glassEdge(isDark ? 0x7F9CC9 : 0x6F88AE),
      bead(isDark ? 0x66758D : 0xC3CDDC) {}

void drawStage(QPainter& painter, const QRectF& area, const Theme& theme) {
  QLinearGradient light(area.topLeft(), area.bottomLeft());
  light.setColorAt(0, mix(theme.stage, Qt::white, theme.isDark ? 0.05 : 0.45));
  light.setColorAt(1, mix(theme.stage, Qt::black, theme.isDark ? 0.3 : 0.05));
  painter.setPen(Qt::NoPen);
  painter.setBrush(light);
  painter.drawRoundedRect(area, 10, 10);
}

void drawMark(QPainter& painter, Mark mark, const QPointF& centre, double radius,
              const QColor& colour) {
  painter.setPen(QPen(colour, 0.34 * radius, Qt::SolidLine, Qt::RoundCap));
  painter.setBrush(Qt::NoBrush);
  if (mark == Mark::O) {
    painter.drawEllipse(centre, 0.83 * radius, 0.83 * radius);
    return;
  }
  const double reach = 0.72 * radius;
  painter.drawLine(centre + QPointF(-reach, -reach), centre + QPointF(reach, reach));
  painter.drawLine(centre + QPointF(-reach, reach), centre + QPointF(reach, -reach));
}

}  // namespace ttt::gui
