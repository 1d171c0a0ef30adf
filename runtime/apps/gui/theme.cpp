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
      o(isDark ? 0xFFA552 : 0xC44F06) {}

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
