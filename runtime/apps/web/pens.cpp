#include "pens.hpp"

#include <array>
#include <cmath>
#include <span>
#include <variant>

namespace ttt::web {
namespace {

using match::Colour;
using match::Pen;
using match::Point;
using match::Token;

void traceThrough(std::span<const Point> points) {
  browser::startPath();
  for (const Point& point : points) browser::lineTo(point.x, point.y);
}

void traceEllipse(const Point& centre, double radiusAcross, double radiusDown) {
  browser::startPath();
  browser::addEllipse(centre.x, centre.y, radiusAcross, radiusDown);
}

void fillWith(const Colour& colour) {
  if (colour.isClear()) return;
  browser::useInk(colour.rgb, colour.opacity);
  browser::fillPath();
}

void strokeWith(const Pen& pen) {
  if (pen.colour.isClear()) return;
  browser::useInk(pen.colour.rgb, pen.colour.opacity);
  browser::strokePath(pen.width, pen.width * pen.dash, pen.width * pen.gap, pen.hasRoundEnds);
}

void draw(const match::Stroke& stroke) {
  traceThrough(std::array{stroke.from, stroke.to});
  strokeWith(stroke.pen);
}

void draw(const match::Quad& quad) {
  traceThrough(quad.corners);
  fillWith(quad.fill);
}

void draw(const match::Box& box) {
  const match::Rect& rect = box.rect;
  const Point start = rect.at(0.5, 0);
  const std::array turns{rect.at(1, 0), rect.at(1, 1), rect.at(0, 1), rect.at(0, 0), start};
  traceThrough(std::array{start});
  for (std::size_t at = 0; at + 1 < turns.size(); ++at)
    browser::cornerTo(turns[at].x, turns[at].y, turns[at + 1].x, turns[at + 1].y, box.cornerRadius);
  browser::lineTo(start.x, start.y);
  fillWith(box.fill);
  strokeWith(box.pen);
}

void draw(const match::Circle& circle) {
  traceEllipse(circle.centre, circle.radius, circle.radius);
  fillWith(circle.fill);
  strokeWith(circle.pen);
}

void draw(const Token& token) {
  const Point centre = token.centre;
  const double radius = token.radius;
  traceEllipse(centre + radius * Token::kShadow.centre(), radius * Token::kShadow.width / 2,
               radius * Token::kShadow.height / 2);
  fillWith(token.shadow);
  if (!token.fill.isClear()) {
    draw(match::Circle{centre, radius, token.fill, {token.rim, Token::kRimWidth * radius}});
    browser::useInk(0, token.fill.opacity);
    if (token.isBall) browser::shadeBall(centre.x, centre.y, radius);
  }

  const Pen pen{
      .colour = token.markColour, .width = Token::kMarkWidth * radius, .hasRoundEnds = true};
  if (token.mark == Mark::O) draw(match::Circle{centre, Token::kRadiusOfO * radius, {}, pen});
  if (token.mark == Mark::X) {
    const Point falling = Token::kReachOfX * radius * Point{1, 1};
    const Point rising{falling.x, -falling.y};
    traceThrough(
        std::array{centre - falling, centre + falling, centre, centre - rising, centre + rising});
    strokeWith(pen);
  }
}

// Text stands on its baseline, which is about a third of its height below the middle.
void draw(const match::Label& label) {
  const std::string font = (label.isBold ? "bold " : "") + rounded(label.height) + "px";
  browser::useInk(label.colour.rgb, label.colour.opacity);
  browser::drawText(label.text.c_str(), rounded(label.at.x).c_str(),
                    rounded(label.at.y + 0.35 * label.height).c_str(), font.c_str(),
                    label.anchor == match::Label::Anchor::Middle ? "center" : "right");
}

}  // namespace

void startCanvas(const Element& canvas, const Point& size) {
  browser::clearCanvas(canvas.selector(), rounded(size.x).c_str(), rounded(size.y).c_str());
}

void paint(const match::Picture& picture) {
  for (const match::Shape& shape : picture) std::visit([](const auto& one) { draw(one); }, shape);
}

std::string rounded(double number) { return std::to_string(std::lround(number)); }

}  // namespace ttt::web
