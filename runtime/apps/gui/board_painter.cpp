#include "board_painter.hpp"

#include <algorithm>

#include "cell_words.hpp"

namespace ttt::gui {
namespace {

constexpr double kSlabThickness = 0.11;       // in cells
constexpr double kSmallestLabelledCell = 24;  // in pixels
constexpr double kSmallestWordedCell = 64;

}  // namespace

BoardPainter::BoardPainter(QPainter& painter, const BoardGeometry& geometry, const Theme& theme,
                           const Scene& scene)
    : painter_(painter),
      geometry_(geometry),
      theme_(theme),
      scene_(scene),
      unit_(geometry.unit()),
      rules_(scene.position.rules()),
      isStack_(rules_.layers > 1) {}

void BoardPainter::paint(std::optional<int> pointedAt, bool hasFocusRing) {
  painter_.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  if (isStack_) drawStackGuides();
  for (int layer = rules_.layers - 1; layer >= 0; --layer) drawLayer(layer);
  const bool imagines = !scene_.imaginedMoves().empty();
  if (pointedAt && !scene_.position.isOver() && !imagines) drawLinesThrough(*pointedAt);
  drawTokensAndLines();
  drawValues();

  const Mark mover = scene_.position.sideToMove();
  const bool hasRoom = scene_.values.empty() && !imagines;
  for (const auto cell : {scene_.hint, pointedAt}) {
    if (cell && scene_.acceptsMoves && scene_.position.isLegal(*cell) && hasRoom) {
      drawImaginedMark(*cell, mover);
    }
  }
  const double frameWidth = std::clamp(0.04 * unit_, 2.0, 4.0);
  if (scene_.hint) drawCellFrame(*scene_.hint, QPen(theme_.of(mover), frameWidth, Qt::DashLine));
  if (pointedAt && hasFocusRing) drawCellFrame(*pointedAt, QPen(theme_.ink, frameWidth));
  if (scene_.lesson) drawLesson(*scene_.lesson);
}

// The edges of the cube, from the top layer's corners to the bottom one's.
void BoardPainter::drawStackGuides() {
  const QPolygonF top = geometry_.layerOutline(0);
  const QPolygonF bottom = geometry_.layerOutline(rules_.layers - 1);
  const QPolygonF walls{top[1], bottom[1], bottom[3], top[3]};
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(faded(theme_.ink, 0.04));
  painter_.drawPolygon(walls);
  painter_.setPen(QPen(theme_.edge, 1, Qt::DashLine));
  painter_.drawLine(walls[0], walls[1]);
  painter_.drawLine(walls[2], walls[3]);
}

void BoardPainter::drawLayer(int layer) {
  const QPolygonF top = geometry_.layerOutline(layer);
  const QPointF down(0, thickness());
  const QPen rim(theme_.edge, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
  painter_.setPen(rim);
  painter_.setBrush(mix(theme_.window, theme_.edge, 0.6));
  painter_.drawPolygon(QPolygonF{top[1], top[1] + down, top[2] + down, top[3] + down, top[3]});
  painter_.setBrush(theme_.surface);
  painter_.drawPolygon(top);

  if (scene_.lastMove && rules_.coordinatesOf(*scene_.lastMove)[0] == layer) {
    const QColor colour = theme_.of(scene_.position.at(*scene_.lastMove));
    painter_.setPen(QPen(faded(colour, 0.6), 1.2));
    painter_.setBrush(faded(colour, 0.22));
    painter_.drawPolygon(geometry_.outline(*scene_.lastMove, 0.03));
  }
  painter_.setPen(QPen(theme_.grid, std::max(1.0, 0.012 * unit_), Qt::SolidLine, Qt::FlatCap));
  for (int at = 1; at < rules_.columns; ++at) {
    painter_.drawLine(geometry_.point(layer, at, 0), geometry_.point(layer, at, rules_.rows));
  }
  for (int at = 1; at < rules_.rows; ++at) {
    painter_.drawLine(geometry_.point(layer, 0, at), geometry_.point(layer, rules_.columns, at));
  }
  if (scene_.hasLabels) drawLabels(layer);
}

void BoardPainter::drawLabels(int layer) {
  setFontHeight(std::clamp(0.22 * unit_, 10.0, 14.0), false);
  painter_.setPen(theme_.quietInk);
  const double height = QFontMetricsF(painter_.font()).height();
  const auto write = [&](const QPointF& centre, const QString& text) {
    painter_.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, text);
  };
  // Where layers meet there is no room, so only the ends of a stack are labelled.
  for (int row = 0; layer == 0 && row < rules_.rows; ++row) {
    write(geometry_.point(layer, 0, row + 0.5) - QPointF(0.7 * height, 0),
          QString::number(row + 1));
  }
  for (int column = 0; layer == rules_.layers - 1 && column < rules_.columns; ++column) {
    const QPointF down(0, thickness() + 0.6 * height);
    write(geometry_.point(layer, column + 0.5, rules_.rows) + down, columnLetter(column));
  }
  if (isStack_ && unit_ >= kSmallestLabelledCell) {
    write(geometry_.point(layer, rules_.columns / 2.0, 0) - QPointF(0, 0.6 * height),
          QString("Layer %1").arg(layer + 1));
  }
}

// Lines that either side could still complete stand out from those that are blocked.
void BoardPainter::drawLinesThrough(int cell) {
  painter_.setBrush(faded(theme_.of(scene_.position.sideToMove()), isStack_ ? 0.13 : 0.05));
  for (const Cells line : scene_.position.allLines()) {
    if ((line >> cell & 1U) == 0) continue;
    painter_.setPen(Qt::NoPen);
    for (const int member : membersOf(line)) {
      if (member != cell) painter_.drawPolygon(geometry_.outline(member));
    }
    const auto holds = [&](Mark mark) { return (scene_.position.marks().of(mark) & line) != 0; };
    const double opacity = holds(Mark::X) && holds(Mark::O) ? 0.16 : 0.55;
    painter_.strokePath(geometry_.path(line),
                        QPen(faded(theme_.ink, opacity), std::clamp(0.03 * unit_, 1.5, 3.0),
                             Qt::DotLine, Qt::RoundCap));
  }
}

// A line passes over other tokens and stops at the rims of its own, which shows whose they are.
void BoardPainter::drawCompletedLine(const session::CompletedLine& line) {
  const bool standsOut = isNewest(line);
  const QColor colour = theme_.of(line.owner);
  const double width = std::max(1.5, (standsOut ? 0.085 : 0.035) * unit_);
  const QPainterPath path = geometry_.path(line.cells);
  QPainterPath tokens;
  for (const int cell : membersOf(line.cells))
    tokens.addEllipse(geometry_.centre(cell), tokenRadius(), tokenRadius());
  QPainterPath outside = tokens;
  outside.addRect(painter_.window());

  painter_.save();
  painter_.setClipPath(outside);
  painter_.strokePath(path, QPen(faded(theme_.surface, 0.85), width + (standsOut ? 4 : 2)));
  painter_.strokePath(path, QPen(faded(colour, standsOut ? 1 : 0.75), width));
  painter_.restore();
  painter_.strokePath(tokens, QPen(colour, standsOut ? 0.6 * width : width));
}

// From the bottom up: discs, older lines, marks, and the newest lines with their solid tokens.
void BoardPainter::drawTokensAndLines() {
  const auto forEachMark = [this](auto draw) {
    for (int cell = 0; cell < rules_.cells(); ++cell) {
      if (const Mark mark = scene_.position.at(cell); mark != Mark::Empty) draw(cell, mark);
    }
  };
  forEachMark(
      [this](int cell, Mark mark) { drawDisc(cell, mix(theme_.surface, theme_.of(mark), 0.12)); });
  const auto newest =
      std::ranges::find_if(scene_.lines, [this](const auto& line) { return isNewest(line); });
  for (auto line = scene_.lines.begin(); line != newest; ++line) drawCompletedLine(*line);
  forEachMark([this](int cell, Mark mark) { drawMarkIn(cell, mark, theme_.of(mark)); });
  for (auto line = newest; line != scene_.lines.end(); ++line) drawCompletedLine(*line);
  for (auto line = newest; line != scene_.lines.end(); ++line) {
    for (const int cell : membersOf(line->cells)) {
      drawDisc(cell, theme_.of(line->owner));
      drawMarkIn(cell, line->owner, theme_.surface);
    }
  }
}

void BoardPainter::drawDisc(int cell, const QColor& colour) {
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(colour);
  painter_.drawEllipse(geometry_.centre(cell), tokenRadius(), tokenRadius());
}

void BoardPainter::drawMarkIn(int cell, Mark mark, const QColor& colour) {
  drawMark(painter_, mark, geometry_.centre(cell), 0.62 * tokenRadius(), colour);
}

void BoardPainter::drawImaginedMark(int cell, Mark mark) {
  drawMarkIn(cell, mark, mix(theme_.surface, theme_.of(mark), 0.45));
}

// The signs are those of a chess book.
void BoardPainter::drawLesson(const session::Lesson& lesson) {
  const std::vector<int> imagined = scene_.imaginedMoves();
  for (std::size_t step = 0; step < imagined.size(); ++step) {
    const Mark mark = scene_.markOfImaginedMove(step);
    drawImaginedMark(imagined[step], mark);
    if (step > 0) drawBadge(imagined[step], {1, 1}, QString::number(step), theme_.of(mark));
  }
  drawBadge(lesson.move.cell, {-1, -1}, "?", theme_.ink);
  drawBadge(lesson.best.front(), {-1, -1}, "!", theme_.ink);
}

void BoardPainter::drawBadge(int cell, const QPointF& towardsCorner, const QString& text,
                             const QColor& colour) {
  setFontHeight(std::max(10.0, 0.19 * unit_), true);
  const double radius = 0.68 * painter_.font().pixelSize();
  const QPointF centre = geometry_.centre(cell) + 0.29 * unit_ * towardsCorner;
  painter_.setPen(QPen(theme_.surface, 1.5));
  painter_.setBrush(colour);
  painter_.drawEllipse(centre, radius, radius);
  painter_.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, text);
}

// Which values are best is known only when the last has arrived.
void BoardPainter::drawValues() {
  if (scene_.values.empty()) return;
  const bool isComplete = scene_.values.size() == scene_.position.legalMoves().size();
  const int bestRank = session::bestOf(scene_.values).front().rank();
  for (const MoveValue& move : scene_.values) {
    const bool isBest = isComplete && move.rank() == bestRank;
    setFontHeight(std::max(10.0, (isStack_ ? 0.28 : 0.15) * unit_), isBest);
    const QFontMetricsF metrics(painter_.font());
    const QString text = valueText(
        rules_, move, unit_ < (rules_.countsLines() ? kSmallestLabelledCell : kSmallestWordedCell));
    QRectF pill(0, 0, metrics.horizontalAdvance(text) + 0.6 * metrics.height(),
                1.25 * metrics.height());
    pill.moveCenter(geometry_.centre(move.cell));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(isBest ? mix(theme_.ink, theme_.surface, 0.22) : faded(theme_.surface, 0.85));
    painter_.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter_.setPen(isBest ? theme_.surface : theme_.quietInk);
    painter_.drawText(pill, Qt::AlignCenter, text);
  }
}

void BoardPainter::drawCellFrame(int cell, const QPen& pen) {
  painter_.setPen(pen);
  painter_.setBrush(Qt::NoBrush);
  painter_.drawPolygon(geometry_.outline(cell, 0.04));
}

bool BoardPainter::isNewest(const session::CompletedLine& line) const {
  return line.ply == scene_.lines.back().ply;
}

double BoardPainter::thickness() const { return kSlabThickness * unit_ / (isStack_ ? 1 : 3); }

double BoardPainter::tokenRadius() const { return 0.37 * unit_; }

void BoardPainter::setFontHeight(double pixels, bool bold) {
  QFont font = painter_.font();
  font.setPixelSize(qRound(pixels));
  font.setBold(bold);
  painter_.setFont(font);
}

}  // namespace ttt::gui
