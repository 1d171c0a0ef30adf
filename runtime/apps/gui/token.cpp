#include "token.hpp"

#include <QPixmapCache>
#include <QtMath>

#include "ttt/gui/theme.hpp"

namespace ttt::gui {
namespace {

QBrush shadingOf(const QColor& colour, double radius) {
  const auto towards = [&](const QColor& light, double share) {
    return faded(mix(colour, light, share), colour.alphaF());
  };
  QRadialGradient shading(-radius * QPointF(0.35, 0.45), 1.55 * radius);
  shading.setColorAt(0, towards(Qt::white, 0.5));
  shading.setColorAt(0.42, colour);
  shading.setColorAt(1, towards(Qt::black, 0.42));
  return shading;
}

// `radius` is in the screen's own pixels.
QPixmap pictureOf(const Token& token, double radius) {
  const int half = qCeil(1.16 * radius) + 1;
  QPixmap picture(2 * half, 2 * half);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(half, half);
  painter.setPen(Qt::NoPen);
  painter.setBrush(token.shadow);
  painter.drawEllipse(radius * QPointF(0.16, 0.72), radius, 0.4 * radius);
  painter.setPen(QPen(token.rim, 0.1 * radius));
  painter.setBrush(token.isBall ? shadingOf(token.fill, radius) : token.fill);
  painter.drawEllipse(QPointF(), radius, radius);
  if (token.mark != Mark::Empty) drawMark(painter, token.mark, {}, 0.58 * radius, token.markColour);
  return picture;
}

}  // namespace

void drawToken(QPainter& painter, const QPointF& centre, const Token& token) {
  const double ratio = painter.device()->devicePixelRatio();
  const int diameter = qRound(2 * ratio * token.radius);
  const QString key =
      QString::asprintf("token %d %g %x %d %x %x %c %x", diameter, ratio, token.fill.rgba(),
                        static_cast<int>(token.isBall), token.shadow.rgba(), token.rim.rgba(),
                        toChar(token.mark), token.markColour.rgba());
  QPixmap picture;
  if (!QPixmapCache::find(key, &picture)) {
    picture = pictureOf(token, diameter / 2.0);
    picture.setDevicePixelRatio(ratio);
    QPixmapCache::insert(key, picture);
  }
  const double half = picture.width() / ratio / 2;
  painter.drawPixmap(centre - QPointF(half, half), picture);
}

}  // namespace ttt::gui
