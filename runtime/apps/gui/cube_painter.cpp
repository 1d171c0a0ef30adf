#include "cube_painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "cell_words.hpp"
#include "token.hpp"

namespace ttt::gui {
namespace {

constexpr int kCubeCells = Rules::cube().cells();
constexpr double kPlateThickness = 0.024;  // in layers

// The rows and columns of a plate's corners, in order around it.
constexpr std::array<std::array<double, 2>, 4> kCorners{
    {{-0.5, -0.5}, {-0.5, 2.5}, {2.5, 2.5}, {2.5, -0.5}}};

Place cornerOf(double layer, int corner) {
  return {layer, kCorners[corner % 4][0], kCorners[corner % 4][1]};
}

class CubePainter : Canvas {
 public:
  CubePainter(const Canvas& canvas, const Projection& projection)
      : Canvas(canvas), projection_(projection) {}

  void paint() {
    for (int layer = 0; layer < 3; ++layer) addLayer(layer);
    for (const session::Line& line : highlight.lines) addLine(line);
    std::ranges::stable_sort(pieces_, std::greater(), &Piece::distance);
    for (const Piece& piece : pieces_) piece.draw();

    const Cells taken = scene.position.marks().taken();
    std::vector<int> fromTheBack = membersOf(taken | scene.position.empty());
    std::ranges::sort(fromTheBack, std::greater(),
                      [this](int cell) { return projection_.spotOf(cell).depth; });
    for (const int cell : fromTheBack) {
      const Spot spot = projection_.spotOf(cell);
      if (has(taken, cell) && !highlight.lines.empty()) keepLegible(cell, spot);
      drawFrame(cell, spot);
      if (projection_.cellAt(spot.centre, taken) == cell) drawSigns(cell, spot);
    }
  }

 private:
  // Pieces are painted from the back. Nothing can hide what is on the eye's side of a plate, so
  // they are ordered first by how many layers away they are, and only then by depth.
  struct Piece {
    std::pair<double, double> distance;
    std::function<void()> draw;
  };

  void add(double layer, double depth, std::function<void()> draw) {
    pieces_.push_back({{std::abs(layer - projection_.eye().layer), depth}, std::move(draw)});
  }

  void addLayer(int layer) {
    add(layer, HUGE_VAL, [this, layer] { drawPlate(layer); });
    for (int cell = 9 * layer; cell < 9 * layer + 9; ++cell)
      add(layer, projection_.spotOf(cell).depth,
          [this, cell] { drawToken(painter, pixelOf(Place::of(cell)), ballIn(cell)); });
    for (int corner = 0; layer < 2 && corner < 4; ++corner) {
      const Spot top = projection_.spotOf(cornerOf(layer, corner));
      const Spot foot = projection_.spotOf(cornerOf(layer + 1, corner));
      add(layer + 0.5, (top.depth + foot.depth) / 2, [this, top, foot] {
        painter.setPen(QPen(faded(theme.glassEdge, top.depth + foot.depth < 0 ? 0.5 : 0.28), 1));
        painter.drawLine(top.centre, foot.centre);
      });
    }
  }

  // A line is cut at its middle cell, as its halves may be in front of different things.
  void addLine(const session::Line& line) {
    const std::vector<int> cells = membersOf(line.cells);
    for (std::size_t i = 1; i < cells.size(); ++i) {
      const Spot from = rimOf(cells[i - 1]);
      const Spot to = rimOf(cells[i]);
      const double width =
          std::max(3.5, (line.isComplete ? 0.15 : 0.11) * (from.radius + to.radius));
      add((Place::of(cells[i - 1]).layer + Place::of(cells[i]).layer) / 2,
          (from.depth + to.depth) / 2,
          [this, line, from, to, width] { drawLink(line, from, to, width); });
    }
  }

  // A rod ends a little inside the outline of a ball, so that it seems to go into it.
  Spot rimOf(int cell) const {
    Spot spot = projection_.spotOf(cell);
    spot.radius *= 0.88;
    return spot;
  }

  QPointF pixelOf(const Place& place) const { return projection_.spotOf(place).centre; }

  QPolygonF squareAround(const Place& middle, double reach) const {
    const auto corner = [&](double down, double right) {
      return pixelOf({middle.layer, middle.row + down, middle.column + right});
    };
    return {corner(-reach, -reach), corner(-reach, reach), corner(reach, reach),
            corner(reach, -reach)};
  }

  // Qt is slow to smooth a long edge. An outline one pixel wide hides its steps as well, and is
  // quick.
  void fill(const QPolygonF& shape, const QColor& colour) const {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(shape);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 0));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(shape);
  }

  void drawPlate(double layer) const {
    const QPolygonF top = squareAround({layer, 1, 1}, 1.5);
    const QPolygonF underside = squareAround({layer + kPlateThickness, 1, 1}, 1.5);
    fill(top, theme.glass);
    for (int side = 0; side < 4; ++side) {
      const int next = (side + 1) % 4;
      const bool facesUs = top[next].x() < top[side].x();
      const bool isNear = facesUs == (projection_.eye().layer < layer);
      fill({top[side], top[next], underside[next], underside[side]},
           isNear ? mix(theme.stage, theme.glassEdge, 0.62) : faded(theme.glassEdge, 0.15));
    }
    painter.setPen(QPen(faded(theme.glassEdge, 0.45), 1));
    for (const double at : {0.5, 1.5}) {
      painter.drawLine(pixelOf({layer, at, -0.5}), pixelOf({layer, at, 2.5}));
      painter.drawLine(pixelOf({layer, -0.5, at}), pixelOf({layer, 2.5, at}));
    }
    for (int cell = 0; cell < kCubeCells; ++cell) {
      const auto light = lightOn(cell);
      if (light && Place::of(cell).layer == layer)
        fill(squareAround(Place::of(cell), 0.47), *light);
    }
  }

  // The further away a ball is, the more it fades into the stage. It does so in a few steps, so
  // that there are few different balls to paint.
  Token ballIn(int cell) const {
    const auto [centre, radius, depth] = projection_.spotOf(cell);
    const double haze = 0.07 * std::round(std::max(0.0, 1.3 * (depth + 1)));
    const Mark mark = previews(cell) ? scene.position.sideToMove() : scene.position.at(cell);
    Token ball{.radius = radius, .isBall = true, .mark = mark};
    if (mark == Mark::Empty) {
      ball.radius *= Projection::kBeadSize;
      ball.fill = mix(theme.bead, theme.stage, haze);
    } else if (previews(cell) || isFaded(cell)) {
      ball.fill = faded(Theme::ballOf(mark), 0.22);
      ball.markColour = mix(theme.stage, theme.of(mark), 0.7);
    } else {
      ball.fill = mix(Theme::ballOf(mark), theme.stage, haze);
      ball.markColour = Qt::white;
      ball.shadow = faded(Qt::black, theme.isDark ? 0.25 : 0.1);
    }
    return ball;
  }

  // A rod in front would hide the mark on a ball, so the mark is painted again over it.
  void keepLegible(int cell, const Spot& spot) const {
    const std::vector<int> marks = membersOf(scene.position.marks().taken());
    const bool isBehindABall = std::ranges::any_of(marks, [&](int other) {
      const Spot nearer = projection_.spotOf(other);
      return nearer.depth < spot.depth &&
             QLineF(nearer.centre, spot.centre).length() < nearer.radius + 0.6 * spot.radius;
    });
    if (isBehindABall) return;
    const Token ball = ballIn(cell);
    drawToken(painter, spot.centre,
              {.radius = ball.radius, .mark = ball.mark, .markColour = ball.markColour});
  }

  // Rings, because from the side a square cannot be seen.
  void drawFrame(int cell, const Spot& spot) const {
    const double width = std::max(1.5, 0.09 * spot.radius);
    std::optional<QPen> pen = frameOf(cell, width);
    if (!pen && cell == highlight.cell) pen = QPen(theme.quietInk, 0.7 * width);
    if (!pen && cell == scene.lastMove) pen = QPen(theme.of(scene.position.at(cell)), width);
    if (!pen) return;
    painter.setPen(*pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(spot.centre, spot.radius + 1.6 * width, spot.radius + 1.6 * width);
  }

  const Projection& projection_;
  std::vector<Piece> pieces_;
};

}  // namespace

void paintCube(const Canvas& canvas, const Projection& projection) {
  CubePainter(canvas, projection).paint();
}

void labelCube(const Canvas& canvas, const Projection& projection) {
  const auto pixelOf = [&](const Place& place) { return projection.spotOf(place).centre; };
  canvas.setFontHeight(std::min(0.52 * projection.spotOf(kCubeCells / 2).radius, 14.0));
  for (int layer = 0; layer < 3; ++layer) {
    QPointF leftmost = pixelOf(cornerOf(layer, 0));
    for (int corner = 1; corner < 4; ++corner)
      leftmost = std::ranges::min(leftmost, pixelOf(cornerOf(layer, corner)), {}, &QPointF::x);
    canvas.drawLabel(leftmost - QPointF(7, 0), Qt::AlignRight | Qt::AlignVCenter,
                     nameOfLayer(layer));
  }

  // Rows and columns are named along the near edges of the plate that is furthest from the eye.
  const Place eye = projection.eye();
  const double layer = eye.layer < 1 ? 2 : 0;
  if (std::abs(eye.layer - layer) < 2.7) return;  // From the side, they would lie on the marks.
  const QPointF outwards(0, eye.layer < 1 ? 11 : -9);
  const auto nearEdge = [](double from) { return from > 1 ? 2.62 : -0.62; };
  for (int at = 0; at < 3; ++at) {
    const auto along = static_cast<double>(at);
    if (std::abs(eye.row - 1) > 1.5) {
      canvas.drawLabel(pixelOf({layer, nearEdge(eye.row), along}) + outwards, Qt::AlignCenter,
                       columnLetter(at));
    }
    if (std::abs(eye.column - 1) > 1.5) {
      canvas.drawLabel(pixelOf({layer, along, nearEdge(eye.column)}) + outwards, Qt::AlignCenter,
                       QString::number(at + 1));
    }
  }
}

}  // namespace ttt::gui
