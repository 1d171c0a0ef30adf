#include "picture/painter.hpp"

#include <algorithm>

#include "cell_words.hpp"
#include "ttt/session/engine.hpp"

namespace ttt::match {
namespace {

constexpr double kSmallestMarkForWords = 22;  // in pixels

// That is known only when the last value has arrived, and an unknown move might beat all but a win.
bool isProvedBest(const Scene& scene, const MoveValue& move) {
  if (scene.values.size() < scene.position.legalMoves().size()) return false;
  const MoveValue best = session::valueOfAll(scene.values);
  return best.isProved() && move.rank() == best.rank();
}

// Larger text is followed for as long as it stays in its cell.
void drawValue(Painter& painter, const MoveValue& move, const Spot& spot) {
  const Theme& theme = painter.theme;
  const Rules& rules = painter.rules();
  const bool isBest = isProvedBest(painter.scene, move);
  const std::string text =
      valueText(rules, move, spot.radius < kSmallestMarkForWords * painter.textScale);
  const double share = rules.countsLines() || text.size() <= 3 ? 0.72 : 0.42;
  const double height =
      std::max({10.0, share * spot.radius, std::min(painter.smallestText(), 1.15 * spot.radius)});

  // No font is at hand to measure with. A count of lines is a sign and a digit, or about that.
  const double letters = rules.countsLines() ? 2.1 : static_cast<double>(text.size());
  const Point size{height * std::max(1.5, 0.9 + 0.56 * letters), 1.5 * height};
  painter.draw(Box{Rect::around(spot.centre, size), size.y / 2,
                   isBest ? mix(theme.ink, theme.surface, 0.22) : theme.surface,
                   isBest || !move.isProved() ? Pen() : Pen{theme.grid}});
  painter.draw(Label{.at = spot.centre,
                     .text = text,
                     .height = height,
                     .colour = isBest
                                   ? theme.surface
                                   : mix(theme.ink, theme.surface, move.isProved() ? 0.15 : 0.45),
                     .isBold = isBest});
}

// It has the middle of the cell, unless something else is there.
void drawBadge(Painter& painter, int cell, const Spot& spot, const std::string& text) {
  const Theme& theme = painter.theme;
  const bool hasRoom = painter.scene.position.at(cell) == Mark::Empty &&
                       painter.scene.values.empty() && !painter.previews(cell);
  const double height = std::max(painter.smallestText(), (hasRoom ? 0.8 : 0.52) * spot.radius);
  const Point centre = spot.centre - (hasRoom ? 0 : 0.8) * Point{spot.radius, spot.radius};
  painter.draw(Circle{centre, 0.68 * height, theme.ink, {theme.surface, 1.5}});
  painter.draw(
      Label{.at = centre, .text = text, .height = height, .colour = theme.surface, .isBold = true});
}

}  // namespace

void Painter::drawLink(const session::Line& line, const Spot& from, const Spot& to, double width) {
  const double length = distance(from.centre, to.centre);
  if (length < from.radius + to.radius + 1) return;
  const Point along = 1 / length * (to.centre - from.centre);
  const auto stroke = [&](const Pen& pen) {
    draw(Stroke{from.centre + from.radius * along, to.centre - to.radius * along, pen});
  };
  const bool isO = line.owner == Mark::O;
  if (!line.isComplete) return stroke({theme.of(line.owner), width, isO ? 0.7 : 2.4, 0.8});
  stroke({faded(theme.surface, 0.8), width + 2.5});  // It shows which is in front where two cross.
  stroke({theme.of(line.owner), width});
  if (isO) stroke({theme.surface, 0.42 * width, 1, 3});
}

void Painter::drawSigns(int cell, const Spot& spot) {
  for (const MoveValue& move : scene.values) {
    if (move.cell == cell) drawValue(*this, move, spot);
  }
  if (cell == scene.mistake) drawBadge(*this, cell, spot, "?");
  if (cell == scene.bestMove) drawBadge(*this, cell, spot, "!");
}

std::optional<Colour> Painter::lightOn(int cell) const {
  if (cell == highlight.cell) return faded(theme.ink, rules().hasLayers() ? 0.15 : 0.06);
  if (cell == scene.lastMove) return faded(theme.of(scene.position.at(cell)), 0.24);
  return {};
}

std::optional<Pen> Painter::frameOf(int cell, double width) const {
  const double dash = cell == scene.hint ? 3 : 0;
  if (highlight.isCursor && cell == highlight.cell) return Pen{theme.ink, width, dash, 1.5};
  if (cell == scene.hint) return Pen{theme.of(scene.position.sideToMove()), width, dash, 1.5};
  if (cell == scene.lastMove) return Pen{theme.of(scene.position.at(cell)), 0.75 * width};
  return {};
}

bool Painter::previews(int cell) const {
  return (cell == scene.hint || cell == highlight.cell) && scene.acceptsMoves &&
         scene.position.isLegal(cell) && scene.values.empty();
}

}  // namespace ttt::match
