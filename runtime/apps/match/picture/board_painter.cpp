#include <algorithm>

#include "cell_words.hpp"
#include "picture/painter.hpp"
#include "ttt/match/panels.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::match {
namespace {

class BoardPainter : Painter {
 public:
  BoardPainter(const Subject& subject, const BoardGeometry& geometry)
      : Painter(subject), geometry_(geometry), unit_(geometry.unit()) {}

  // Marks come after lines, so that a line which crosses a mark leaves it legible.
  Picture paint() {
    for (int layer = 0; layer < rules().layers; ++layer) drawBoard(layer);
    for (int cell = 0; cell < rules().cells(); ++cell) drawSquare(cell);
    for (const session::Line& line : highlight.lines) drawBand(line);
    for (int cell = 0; cell < rules().cells(); ++cell) drawDisc(cell);
    for (const session::Line& line : highlight.lines) drawLine(line);
    for (int cell = 0; cell < rules().cells(); ++cell) drawMarkIn(cell);
    for (int cell = 0; cell < rules().cells(); ++cell) drawSigns(cell, spotOf(cell));
    for (int layer = 0; hasLabels && layer < rules().layers; ++layer) drawLabels(layer);
    return std::move(picture);
  }

 private:
  Spot spotOf(int cell) const { return {geometry_.centre(cell), 0.35 * unit_}; }
  int layerOf(int cell) const { return rules().coordinatesOf(cell)[0]; }

  bool isSolid(int cell) const {
    const auto completes = [cell](const session::Line& line) {
      return line.isComplete && has(line.cells, cell);
    };
    return std::any_of(highlight.lines.begin(), highlight.lines.end(), completes);
  }

  void drawBoard(int layer) {
    const Rect board = geometry_.board(layer);
    draw(Box{board,
             std::clamp(0.3 * unit_, 1.0, std::max(5.0, 0.09 * unit_)),
             theme.surface,
             {theme.edge}});
    const Pen ruling{theme.grid, std::max(1.0, 0.012 * unit_)};
    for (int column = 1; column < rules().columns; ++column) {
      const double across = 1.0 * column / rules().columns;
      draw(Stroke{board.at(across, 0), board.at(across, 1), ruling});
    }
    for (int row = 1; row < rules().rows; ++row) {
      const double down = 1.0 * row / rules().rows;
      draw(Stroke{board.at(0, down), board.at(1, down), ruling});
    }
  }

  void drawSquare(int cell) {
    const auto light = lightOn(cell);
    const auto frame = frameOf(cell, std::clamp(0.04 * unit_, 2.0, 4.0));
    if (!light && !frame) return;
    draw(Box{Rect::around(geometry_.centre(cell), 0.92 * Point{unit_, unit_}),
             std::max(3.0, 0.06 * unit_), light.value_or(Colour()), frame.value_or(Pen())});
  }

  // The dashes of a threat are short between neighbours, so a band lies under all of its cells.
  void drawBand(const session::Line& line) {
    const std::vector<int> cells = membersOf(line.cells);
    if (line.isComplete || layerOf(cells.front()) != layerOf(cells.back())) return;
    draw(Stroke{geometry_.centre(cells.front()),
                geometry_.centre(cells.back()),
                {.colour = faded(theme.of(line.owner), 0.13),
                 .width = 0.84 * unit_,
                 .hasRoundEnds = true}});
  }

  // A rim on each cell of a line tells them from the cells that it only crosses.
  void drawDisc(int cell) {
    const Mark mark = scene.position.at(cell);
    if (mark == Mark::Empty) return;
    const double tint = has(scene.imagined, cell) ? 0 : 0.13;
    Token disc{geometry_.centre(cell), spotOf(cell).radius,
               mix(theme.surface, theme.of(mark), isSolid(cell) ? 1 : tint)};
    if (highlight.hasLineThrough(cell)) disc.rim = theme.of(mark);
    draw(disc);
  }

  void drawLine(const session::Line& line) {
    const std::vector<int> cells = membersOf(line.cells);
    const double width = std::max(3.5, 0.085 * unit_);
    for (std::size_t i = 1; i < cells.size(); ++i) {
      if (layerOf(cells[i - 1]) == layerOf(cells[i]))
        drawLink(line, spotOf(cells[i - 1]), spotOf(cells[i]), width);
    }
    for (const int missing : membersOf(line.cells & scene.position.empty())) {
      const Spot spot = spotOf(missing);
      draw(Circle{spot.centre, spot.radius, {}, {theme.of(line.owner), 0.42 * width, 2, 1}});
    }
  }

  void drawMarkIn(int cell) {
    const Mark mark = previews(cell) ? scene.position.sideToMove() : scene.position.at(cell);
    if (mark == Mark::Empty) return;
    const bool isFaint = previews(cell) || isFaded(cell);
    const Colour colour = mix(theme.surface, theme.of(mark), isFaint ? 0.55 : 1);
    draw(Token{.centre = geometry_.centre(cell),
               .radius = spotOf(cell).radius,
               .mark = mark,
               .markColour = isSolid(cell) ? theme.surface : colour});
  }

  void drawLabels(int layer) {
    const Rect board = geometry_.board(layer);
    const double away = geometry_.margin() / 2;
    const double height = std::clamp(1.4 * away, smallestText(), 1.4 * smallestText());
    const auto label = [&](const Point& at, const std::string& text, Label::Anchor anchor = {}) {
      draw(Label{at, text, height, theme.quietInk, anchor});
    };
    const bool namesRows = layer % geometry_.across() == 0;
    const bool namesColumns = layer + geometry_.across() >= rules().layers;
    for (int row = 0; namesRows && row < rules().rows; ++row)
      label(board.at(0, (row + 0.5) / rules().rows) - Point{away, 0}, std::to_string(row + 1));
    for (int column = 0; namesColumns && column < rules().columns; ++column)
      label(board.at((column + 0.5) / rules().columns, 1) + Point{0, away},
            session::nameOfColumn(column));
    if (rules().hasLayers())
      label(board.at(1, 0) - Point{2, away}, nameOfLayer(layer), Label::Anchor::RightEnd);
  }

  const BoardGeometry& geometry_;
  double unit_;
};

}  // namespace

Picture pictureOfBoards(const Subject& subject, const BoardGeometry& geometry) {
  return BoardPainter(subject, geometry).paint();
}

// In a cell of a few pixels, only a solid disc can be made out.
Picture smallPicture(const Position& position, const Rect& area, const Theme& theme) {
  const BoardGeometry geometry = largestBoards(position.rules(), area, 0);
  const Scene emptyBoard{.position = position.with(Marks{})};
  Picture picture = pictureOfBoards({emptyBoard, {}, theme}, geometry);
  for (const int cell : membersOf(position.marks().taken())) {
    const Mark mark = position.at(cell);
    picture.emplace_back(Token{.centre = geometry.centre(cell),
                               .radius = 0.42 * geometry.unit(),
                               .fill = theme.of(mark),
                               .mark = geometry.unit() < 10 ? Mark::Empty : mark,
                               .markColour = theme.surface});
  }
  return picture;
}

}  // namespace ttt::match
