#include "ttt/gui/pens.hpp"

#include <QHashFunctions>
#include <QPainterPath>
#include <QPixmapCache>
#include <QtMath>

namespace ttt::gui {
namespace {

using match::Token;

QPen penOf(const match::Pen& plain) {
  if (plain.colour.isClear()) return Qt::NoPen;
  QPen pen(toQt(plain.colour), plain.width, Qt::SolidLine,
           plain.hasRoundEnds ? Qt::RoundCap : Qt::FlatCap);
  if (plain.dash > 0) pen.setDashPattern({plain.dash, plain.gap});
  return pen;
}

QBrush brushOf(const match::Colour& colour) { return colour.isClear() ? QBrush() : toQt(colour); }

QBrush shadingOf(const match::Colour& colour, double radius) {
  const auto towards = [&](const match::Colour& light, double share) {
    return toQt(faded(mix(colour, light, share), colour.opacity));
  };
  QRadialGradient shading(-radius * QPointF(0.35, 0.45), 1.55 * radius);
  shading.setColorAt(0, towards(match::kWhite, 0.5));
  shading.setColorAt(0.42, toQt(colour));
  shading.setColorAt(1, towards(match::kBlack, 0.42));
  return shading;
}

// `radius` is in the screen's own pixels.
QPixmap pixmapOf(const Token& token, double radius) {
  const int half = qCeil(1.16 * radius) + 1;
  QPixmap pixmap(2 * half, 2 * half);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(half, half);
  painter.scale(radius, radius);
  painter.setPen(Qt::NoPen);
  painter.setBrush(brushOf(token.shadow));
  painter.drawEllipse(toQt(Token::kShadow));
  painter.setPen(penOf({token.rim, Token::kRimWidth}));
  painter.setBrush(token.isBall ? shadingOf(token.fill, 1) : brushOf(token.fill));
  painter.drawEllipse(QPointF(), 1, 1);

  painter.setPen(
      penOf({.colour = token.markColour, .width = Token::kMarkWidth, .hasRoundEnds = true}));
  painter.setBrush(Qt::NoBrush);
  if (token.mark == Mark::O) painter.drawEllipse(QPointF(), Token::kRadiusOfO, Token::kRadiusOfO);
  if (token.mark == Mark::X) {
    for (const QPointF& arm : {QPointF(1, 1), QPointF(1, -1)})
      painter.drawLine(Token::kReachOfX * arm, -Token::kReachOfX * arm);
  }
  return pixmap;
}

// Qt is slow to smooth a long edge. An outline one pixel wide hides its steps as well, and is
// quick.
void fillQuickly(QPainter& painter, const QPainterPath& shape, const QBrush& brush,
                 const match::Colour& edge) {
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.fillPath(shape, brush);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.strokePath(shape, QPen(toQt(edge), 0));
}

struct ShapePainter {
  QPainter& painter;

  void operator()(const match::Stroke& stroke) const {
    painter.setPen(penOf(stroke.pen));
    painter.drawLine(toQt(stroke.from), toQt(stroke.to));
  }

  void operator()(const match::Quad& quad) const {
    QPainterPath shape(toQt(quad.corners.back()));
    for (const match::Point& corner : quad.corners) shape.lineTo(toQt(corner));
    fillQuickly(painter, shape, toQt(quad.fill), quad.fill);
  }

  void operator()(const match::Box& box) const {
    painter.setPen(penOf(box.pen));
    painter.setBrush(brushOf(box.fill));
    painter.drawRoundedRect(toQt(box.rect), box.cornerRadius, box.cornerRadius);
  }

  void operator()(const match::Circle& circle) const {
    painter.setPen(penOf(circle.pen));
    painter.setBrush(brushOf(circle.fill));
    painter.drawEllipse(toQt(circle.centre), circle.radius, circle.radius);
  }

  // Curves are most of the cost of a frame, so each look is painted once and then copied.
  void operator()(const Token& token) const {
    const double ratio = painter.device()->devicePixelRatio();
    const int diameter = qRound(2 * ratio * token.radius);
    const QString key = QString::number(qHashMulti(
        0, diameter, ratio, toQt(token.fill).rgba(), token.isBall, toQt(token.shadow).rgba(),
        toQt(token.rim).rgba(), toChar(token.mark), toQt(token.markColour).rgba()));
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
      pixmap = pixmapOf(token, diameter / 2.0);
      pixmap.setDevicePixelRatio(ratio);
      QPixmapCache::insert(key, pixmap);
    }
    const double half = pixmap.width() / ratio / 2;
    painter.drawPixmap(toQt(token.centre) - QPointF(half, half), pixmap);
  }

  void operator()(const match::Label& label) const {
    QFont font = painter.font();
    font.setPixelSize(qRound(label.height));
    font.setBold(label.isBold);
    painter.setFont(font);
    painter.setPen(toQt(label.colour));
    const Qt::Alignment alignment = label.anchor == match::Label::Anchor::Middle
                                        ? Qt::AlignCenter
                                        : Qt::AlignRight | Qt::AlignVCenter;
    painter.drawText(QRectF(toQt(label.at), QSizeF(0, 0)),
                     static_cast<int>(alignment) | Qt::TextDontClip, toQt(label.text));
  }
};

}  // namespace

QColor toQt(const match::Colour& colour) {
  QColor converted(colour.rgb);
  converted.setAlphaF(static_cast<float>(colour.opacity));
  return converted;
}

match::Theme themeOf(const QPalette& palette) {
  const auto plain = [](const QBrush& brush) {
    return match::Colour::of(brush.color().rgb() & RGB_MASK);
  };
  return {plain(palette.window()), plain(palette.windowText())};
}

QFont scaled(QFont font, double factor, bool bold) {
  if (font.pointSizeF() > 0) font.setPointSizeF(font.pointSizeF() * factor);
  font.setBold(bold);
  return font;
}

void paint(QPainter& painter, const match::Picture& picture) {
  painter.setRenderHint(QPainter::Antialiasing);
  for (const match::Shape& shape : picture) std::visit(ShapePainter{painter}, shape);
}

void paintStage(QPainter& painter, const QRectF& area, const match::Theme& theme) {
  QLinearGradient light(area.topLeft(), area.bottomLeft());
  light.setColorAt(0, toQt(mix(theme.stage, match::kWhite, theme.isDark ? 0.05 : 0.45)));
  light.setColorAt(1, toQt(mix(theme.stage, match::kBlack, theme.isDark ? 0.3 : 0.05)));
  QPainterPath panel;
  panel.addRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
  fillQuickly(painter, panel, light, theme.stage);
}

}  // namespace ttt::gui
