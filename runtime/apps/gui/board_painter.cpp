#include "board_painter.hpp"

#include <algorithm>

#include "cell_words.hpp"
#include "token.hpp"

namespace ttt::gui {
namespace {

class BoardPainter : Canvas {
 public:
  BoardPainter(const Canvas& canvas, const BoardGeometry& geometry)
      : Canvas(canvas),
        geometry_(geometry),
        rules_(scene.position.rules()),
        unit_(geometry.unit()),
        isStairs_(geometry.layout() == BoardGeometry::Layout::Stairs) {}

  // Marks come after lines, so that a line which crosses a mark leaves it legible.
  void paint() const {
    for (int layer = 0; layer < rules_.layers; ++layer) drawBoard(layer);
    for (int cell = 0; cell < rules_.cells(); ++cell) drawSquare(cell);
    for (const session::Line& line : highlight.lines) drawBand(line);
    for (int cell = 0; cell < rules_.cells(); ++cell) drawDisc(cell);
    for (const session::Line& line : highlight.lines) drawLine(line);
    for (int cell = 0; cell < rules_.cells(); ++cell) drawMarkIn(cell);
    for (int cell = 0; cell < rules_.cells(); ++cell) drawSigns(cell, spotOf(cell));
    for (int layer = 0; layer < rules_.layers; ++layer) drawLabels(layer);
  }

 private:
  Spot spotOf(int cell) const { return {geometry_.centre(cell), 0.35 * unit_}; }
  int layerOf(int cell) const { return rules_.coordinatesOf(cell)[0]; }

  // On the stairs lines run across other discs, and would be lost on a solid one.
  bool isSolid(int cell) const {
    return !isStairs_ && std::ranges::any_of(highlight.lines, [cell](const session::Line& line) {
      return line.isComplete && has(line.cells, cell);
    });
  }

  void drawBoard(int layer) const {
    const QRectF board = geometry_.board(layer);
    painter.setPen(QPen(theme.edge, 1));
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(board, 5, 5);
    painter.setPen(QPen(theme.grid, std::max(1.0, 0.012 * unit_), Qt::SolidLine, Qt::FlatCap));
    for (int column = 1; column < rules_.columns; ++column)
      painter.drawLine(QLineF(board.topLeft(), board.bottomLeft()).translated(column * unit_, 0));
    for (int row = 1; row < rules_.rows; ++row)
      painter.drawLine(QLineF(board.topLeft(), board.topRight()).translated(0, row * unit_));
  }

  void drawSquare(int cell) const {
    const auto light = lightOn(cell);
    const auto frame = frameOf(cell, std::clamp(0.04 * unit_, 2.0, 4.0));
    if (!light && !frame) return;
    const double inset = 0.04 * unit_;
    painter.setPen(frame.value_or(Qt::NoPen));
    painter.setBrush(light.value_or(Qt::transparent));
    painter.drawRoundedRect(geometry_.square(cell).adjusted(inset, inset, -inset, -inset), 3, 3);
  }

  // The dashes of a threat are short between neighbours, so a band lies under all of its cells.
  void drawBand(const session::Line& line) const {
    const std::vector<int> cells = membersOf(line.cells);
    if (line.isComplete || layerOf(cells.front()) != layerOf(cells.back())) return;
    painter.setPen(
        QPen(faded(theme.of(line.owner), 0.13), 0.84 * unit_, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(geometry_.centre(cells.front()), geometry_.centre(cells.back()));
  }

  // A rim on each cell of a line tells them from the cells that it only crosses.
  void drawDisc(int cell) const {
    const Mark mark = scene.position.at(cell);
    if (mark == Mark::Empty) return;
    const double tint = has(scene.imagined, cell) ? 0 : 0.13;
    Token disc{spotOf(cell).radius, mix(theme.surface, theme.of(mark), isSolid(cell) ? 1 : tint)};
    if (highlight.hasLineThrough(cell)) disc.rim = theme.of(mark);
    drawToken(painter, geometry_.centre(cell), disc);
  }

  void drawLine(const session::Line& line) const {
    const std::vector<int> cells = membersOf(line.cells);
    const double width = std::max(3.5, 0.085 * unit_);
    for (std::size_t i = 1; i < cells.size(); ++i) {
      if (isStairs_ || layerOf(cells[i - 1]) == layerOf(cells[i]))
        drawLink(line, spotOf(cells[i - 1]), spotOf(cells[i]), width);
    }
    for (const int missing : membersOf(line.cells & scene.position.empty())) {
      const auto [centre, radius, depth] = spotOf(missing);
      painter.setPen(QPen(theme.of(line.owner), 0.42 * width, Qt::DotLine));
      painter.setBrush(Qt::NoBrush);
      painter.drawEllipse(centre, radius, radius);
    }
  }

  void drawMarkIn(int cell) const {
    const Mark mark = previews(cell) ? scene.position.sideToMove() : scene.position.at(cell);
    if (mark == Mark::Empty) return;
    const bool isFaint = previews(cell) || isFaded(cell);
    const QColor colour = mix(theme.surface, theme.of(mark), isFaint ? 0.55 : 1);
    drawToken(painter, geometry_.centre(cell),
              {.radius = spotOf(cell).radius,
               .mark = mark,
               .markColour = isSolid(cell) ? theme.surface : colour});
  }

  // On the stairs, lines pass beside the boards. These places are clear of them all.
  void drawLabels(int layer) const {
    const QRectF board = geometry_.board(layer);
    setFontHeight(std::min(0.24 * unit_, 14.0));
    for (int row = 0; (layer == 0 || !isStairs_) && row < rules_.rows; ++row) {
      drawLabel(board.topLeft() + QPointF(-11, (row + 0.5) * unit_), Qt::AlignCenter,
                QString::number(row + 1));
    }
    for (int column = 0; layer == rules_.layers - 1 && column < rules_.columns; ++column) {
      drawLabel(board.bottomLeft() + QPointF((column + 0.5) * unit_, 11), Qt::AlignCenter,
                columnLetter(column));
    }
    if (rules_.layers > 1) {
      drawLabel(board.topRight() - QPointF(2, 3), Qt::AlignRight | Qt::AlignBottom,
                nameOfLayer(layer));
    }
  }

  const BoardGeometry& geometry_;
  Rules rules_;
  double unit_;
  bool isStairs_;
};

}  // namespace

void paintBoards(const Canvas& canvas, const BoardGeometry& geometry) {
  BoardPainter(canvas, geometry).paint();
}

}  // namespace ttt::gui
