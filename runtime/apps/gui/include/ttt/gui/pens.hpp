#pragma once

#include <QPainter>
#include <QPalette>

#include "ttt/match/picture.hpp"

// The match's shapes, colours and words in Qt's terms.
namespace ttt::gui {

// Not fromStdString(), which would not link where Qt was built with another standard library.
inline QString toQt(const std::string& text) {
  return QString::fromUtf8(text.data(), std::ssize(text));
}
inline QPointF toQt(const match::Point& point) { return {point.x, point.y}; }
inline QRectF toQt(const match::Rect& rect) {
  return {rect.left, rect.top, rect.width, rect.height};
}
QColor toQt(const match::Colour& colour);

inline std::string fromQt(const QString& text) { return text.toUtf8().constData(); }
inline match::Point fromQt(const QPointF& point) { return {point.x(), point.y()}; }
inline match::Rect fromQt(const QRectF& rect) {
  return {rect.left(), rect.top(), rect.width(), rect.height()};
}

match::Theme themeOf(const QPalette& palette);
QFont scaled(QFont font, double factor, bool bold = false);

void paint(QPainter& painter, const match::Picture& picture);

/// The panel on which the cube stands.
void paintStage(QPainter& painter, const QRectF& area, const match::Theme& theme);

}  // namespace ttt::gui
