#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>

#include "cell_words.hpp"
#include "picture/painter.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::match {
namespace {

constexpr double kPlateThickness = 0.024;  // in layers
constexpr double kSizeInWinningLine = 1.4;

class CubePainter : Painter {
 public:
  CubePainter(const Subject& subject, const Projection& projection)
      : Painter(subject), projection_(projection) {
    if (!rules().countsLines()) winningCells_ = scene.position.cellsInLines();
  }

  Picture paint() {
    for (int layer = 0; layer < rules().layers; ++layer) addPlate(layer);
    for (int cell = 0; cell < rules().cells(); ++cell) {
      add(projection_.placeOf(cell).layer, projection_.spotOf(cell).depth,
          [this, cell] { draw(ballIn(cell)); });
    }
    for (const session::Line& line : highlight.lines) addLine(line);
    for (const auto& [distance, drawPiece] : pieces_) drawPiece();
    for (const session::Line& line : highlight.lines) drawGlow(line);

    const Cells taken = scene.position.marks().taken();
    std::multimap<double, int, std::greater<>> fromTheBack;
    for (int cell = 0; cell < rules().cells(); ++cell)
      fromTheBack.emplace(projection_.spotOf(cell).depth, cell);
    for (const auto& [depth, cell] : fromTheBack) {
      const Spot spot = spotOf(cell);
      if (has(taken, cell) && !highlight.lines.empty()) keepLegible(cell, spot);
      drawFrame(cell, spot);
      const bool hasSigns =
          !scene.values.empty() || cell == scene.mistake || cell == scene.bestMove;
      if (hasSigns && projection_.cellAt(spot.centre, taken) == cell) drawSigns(cell, spot);
    }
    if (hasLabels) drawLabels();
    return std::move(picture);
  }

 private:
  // Pieces are painted from the back. Nothing can hide what is on the eye's side of a plate, so
  // they are ordered first by how many layers away they are, and only then by depth.
  void add(double layer, double depth, std::function<void()> drawPiece) {
    pieces_.emplace(std::pair(std::abs(layer - projection_.eye().layer), depth),
                    std::move(drawPiece));
  }

  // With the posts on which it stands.
  void addPlate(int layer) {
    add(layer, HUGE_VAL, [this, layer] { drawPlate(layer); });
    if (layer + 1 == rules().layers) return;
    for (const Place& corner : projection_.cornersOf(layer)) {
      const Spot top = projection_.spotOf(corner);
      const Spot foot = projection_.spotOf({corner.layer + 1, corner.row, corner.column});
      const Pen pen{faded(theme.glassEdge, top.depth + foot.depth < 0 ? 0.5 : 0.28)};
      add(layer + 0.5, (top.depth + foot.depth) / 2,
          [this, post = Stroke{top.centre, foot.centre, pen}] { draw(post); });
    }
  }

  // A line is cut at each cell, as its parts may be in front of different things.
  void addLine(const session::Line& line) {
    const std::vector<int> cells = membersOf(line.cells);
    for (std::size_t i = 1; i < cells.size(); ++i) {
      const Spot from = rimOf(cells[i - 1]);
      const Spot to = rimOf(cells[i]);
      const double width =
          std::max(3.5, (line.isComplete ? 0.15 : 0.11) * (from.radius + to.radius));
      add((projection_.placeOf(cells[i - 1]).layer + projection_.placeOf(cells[i]).layer) / 2,
          (from.depth + to.depth) / 2,
          [this, line, from, to, width] { drawLink(line, from, to, width); });
    }
  }

  // The one line that wins a game stands out by its size and its glow, so no other mark need fade.
  Spot spotOf(int cell) const {
    Spot spot = projection_.spotOf(cell);
    if (has(winningCells_, cell)) spot.radius *= kSizeInWinningLine;
    return spot;
  }

  void drawGlow(const session::Line& line) {
    if ((line.cells & ~winningCells_) != 0) return;
    const std::vector<int> cells = membersOf(line.cells);
    const Spot from = spotOf(cells.front());
    for (const double width : {2.0, 1.6, 1.2, 0.8}) {
      draw(Stroke{from.centre,
                  spotOf(cells.back()).centre,
                  {.colour = faded(theme.of(line.owner), 0.06),
                   .width = width * from.radius,
                   .hasRoundEnds = true}});
    }
  }

  // A rod ends a little inside the outline of a ball, so that it seems to go into it.
  Spot rimOf(int cell) const {
    Spot spot = spotOf(cell);
    spot.radius *= 0.88;
    return spot;
  }

  Point pixelOf(const Place& place) const { return projection_.spotOf(place).centre; }

  std::array<Point, 4> squareAround(const Place& middle, double reach) const {
    const auto corner = [&](double down, double right) {
      return pixelOf({middle.layer, middle.row + down, middle.column + right});
    };
    return {corner(-reach, -reach), corner(-reach, reach), corner(reach, reach),
            corner(reach, -reach)};
  }

  std::array<Point, 4> outlineOf(double layer) const {
    const auto [first, second, third, fourth] = projection_.cornersOf(layer);
    return {pixelOf(first), pixelOf(second), pixelOf(third), pixelOf(fourth)};
  }

  void drawPlate(double layer) {
    const auto top = outlineOf(layer);
    const auto underside = outlineOf(layer + kPlateThickness);
    draw(Quad{top, theme.glass});
    for (int side = 0; side < 4; ++side) {
      const int next = (side + 1) % 4;
      const bool facesUs = top[next].x < top[side].x;
      const bool isNear = facesUs == (projection_.eye().layer < layer);
      draw(Quad{{top[side], top[next], underside[next], underside[side]},
                isNear ? mix(theme.stage, theme.glassEdge, 0.62) : faded(theme.glassEdge, 0.15)});
    }
    const Pen ruling{faded(theme.glassEdge, 0.45)};
    const Place last = projection_.cornersOf(layer)[2];
    for (int row = 1; row < rules().rows; ++row)
      draw(Stroke{pixelOf({layer, row - 0.5, -0.5}), pixelOf({layer, row - 0.5, last.column}),
                  ruling});
    for (int column = 1; column < rules().columns; ++column)
      draw(Stroke{pixelOf({layer, -0.5, column - 0.5}), pixelOf({layer, last.row, column - 0.5}),
                  ruling});
    for (int cell = 0; cell < rules().cells(); ++cell) {
      const auto light = lightOn(cell);
      if (light && projection_.placeOf(cell).layer == layer)
        draw(Quad{squareAround(projection_.placeOf(cell), 0.47), *light});
    }
  }

  // The further away a ball is, the more it fades into the stage. It does so in a few steps, so
  // that there are few different balls to paint.
  Token ballIn(int cell) const {
    const auto [centre, radius, depth] = spotOf(cell);
    const double steps = std::round(std::max(0.0, 1.3 + 3.9 * depth / rules().columns));
    const double haze = has(winningCells_, cell) ? 0 : 0.07 * steps;
    const Mark mark = previews(cell) ? scene.position.sideToMove() : scene.position.at(cell);
    Token ball{.centre = centre, .radius = radius, .isBall = true, .mark = mark};
    if (mark == Mark::Empty) {
      ball.radius *= Projection::kBeadSize;
      ball.fill = mix(theme.bead, theme.stage, haze);
    } else if (previews(cell) || (isFaded(cell) && winningCells_ == 0)) {
      ball.fill = faded(Theme::ballOf(mark), 0.22);
      ball.markColour = mix(theme.stage, theme.of(mark), 0.7);
    } else {
      ball.fill = mix(Theme::ballOf(mark), theme.stage, haze);
      ball.markColour = kWhite;
      ball.shadow = faded(kBlack, theme.isDark ? 0.25 : 0.1);
    }
    return ball;
  }

  // A rod in front would hide the mark on a ball, so the mark is painted again over it.
  void keepLegible(int cell, const Spot& spot) {
    for (const int other : membersOf(scene.position.marks().taken())) {
      const Spot nearer = spotOf(other);
      const bool covers = distance(nearer.centre, spot.centre) < nearer.radius + 0.6 * spot.radius;
      if (covers && nearer.depth < spot.depth) return;
    }
    const Token ball = ballIn(cell);
    draw(Token{.centre = ball.centre,
               .radius = ball.radius,
               .mark = ball.mark,
               .markColour = ball.markColour});
  }

  // Rings, because from the side a square cannot be seen.
  void drawFrame(int cell, const Spot& spot) {
    const double width = std::max(2.0, 0.1 * spot.radius);
    std::optional<Pen> pen = frameOf(cell, width);
    if (!pen && cell == highlight.cell) pen = Pen{theme.quietInk, 0.7 * width};
    if (pen) draw(Circle{spot.centre, spot.radius + 1.6 * width, {}, *pen});
  }

  void drawLabels() {
    const double height =
        std::clamp(0.2 * projection_.unit() * textScale, smallestText(), 1.4 * smallestText());
    const auto label = [&](const Point& at, const std::string& text, Label::Anchor anchor = {}) {
      draw(Label{at, text, height, theme.quietInk, anchor});
    };
    for (int layer = 0; layer < rules().layers; ++layer) {
      const auto outline = outlineOf(layer);
      const Point leftmost = *std::min_element(outline.begin(), outline.end(),
                                               [](Point a, Point b) { return a.x < b.x; });
      label(leftmost - Point{7, 0}, nameOfLayer(layer), Label::Anchor::RightEnd);
    }

    // Rows and columns are named along the near edges of the plate that is furthest from the eye.
    const Place eye = projection_.eye();
    const Place& middle = projection_.middle();
    const bool isAbove = eye.layer < middle.layer;
    const double layer = isAbove ? rules().layers - 1 : 0;
    if (std::abs(eye.layer - layer) < 0.9 * rules().layers) return;  // They would lie on marks.
    const Point outwards{0, textScale * (isAbove ? 11 : -9)};
    const auto isOutside = [](double at, int count) { return at < -0.5 || at > count - 0.5; };
    const auto nearEdge = [](double from, int count) { return from > 0 ? count - 0.38 : -0.62; };
    const int rows = rules().rows;
    const int columns = rules().columns;
    for (int at = 0; isOutside(eye.row, rows) && at < columns; ++at)
      label(pixelOf({layer, nearEdge(eye.row, rows), 1.0 * at}) + outwards,
            session::nameOfColumn(at));
    for (int at = 0; isOutside(eye.column, columns) && at < rows; ++at)
      label(pixelOf({layer, 1.0 * at, nearEdge(eye.column, columns)}) + outwards,
            std::to_string(at + 1));
  }

  const Projection& projection_;
  Cells winningCells_ = 0;
  std::multimap<std::pair<double, double>, std::function<void()>, std::greater<>> pieces_;
};

}  // namespace

Picture pictureOfCube(const Subject& subject, const Projection& projection) {
  return CubePainter(subject, projection).paint();
}

Rect withinCubeLabels(const Rect& area, double textScale) {
  return {area.left + 58 * textScale, area.top + 4, area.width - 68 * textScale,
          area.height - 4 - 8 * textScale};
}

}  // namespace ttt::match
