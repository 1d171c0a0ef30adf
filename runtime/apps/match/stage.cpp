#include "ttt/match/stage.hpp"

#include <utility>

#include "cell_words.hpp"
#include "ttt/words.hpp"

namespace ttt::match {

void Stage::setScene(Scene scene) {
  const Scene before = std::exchange(scene_, std::move(scene));
  if (rules().shape() != before.position.rules().shape()) {
    const Rules& board = rules();
    cursor_ = (board.layers / 2 * board.rows + board.rows / 2) * board.columns + board.columns / 2;
    resetView();
    arrange();
  }
  if (scene_.position != before.position) {
    setPicked({});
    if (isFinger_) hovered_.reset();
  }
  if (scene_.hint && scene_.hint != before.hint) cursor_ = *scene_.hint;
}

// What is on show, and where.

void Stage::resize(const Rect& area, double textScale) {
  area_ = area;
  textScale_ = textScale;
  arrange();
}

void Stage::arrange() { panels_ = panelsFor(rules(), area_, textScale_, prefersCube_); }

std::string Stage::otherView() const {
  if (!panels_.boards) return "Flat boards";
  return rules().hasLayers() && !panels_.cube ? "Cube" : "";
}

void Stage::changeView() {
  if (otherView().empty()) return;
  prefersCube_ = !prefersCube_;
  arrange();
}

void Stage::setCamera(const Camera& camera) {
  camera_ = camera;
  hovered_.reset();
}

// On a phone the labels would cost the cube too much of its size.
bool Stage::labelsCube() const {
  const auto unitIn = [this](const Rect& area) {
    return Projection(rules(), Camera::facing(rules()), area).unit();
  };
  return panels_.cube &&
         unitIn(withinCubeLabels(*panels_.cube, textScale_)) > 0.8 * unitIn(*panels_.cube);
}

std::optional<Projection> Stage::cube() const {
  if (!panels_.cube) return {};
  return Projection(rules(), camera_,
                    labelsCube() ? withinCubeLabels(*panels_.cube, textScale_) : *panels_.cube);
}

Picture Stage::cubePicture(const Theme& theme) const {
  const std::optional<Projection> projection = cube();
  if (!projection) return {};
  return pictureOfCube({scene_, highlight(), theme, textScale_, labelsCube()}, *projection);
}

Picture Stage::boardsPicture(const Theme& theme) const {
  if (!panels_.boards) return {};
  return pictureOfBoards({scene_, highlight(), theme, textScale_, true}, *panels_.boards);
}

Rect Stage::placeOf(int cell) const {
  if (panels_.boards) return panels_.boards->square(cell);
  const Spot spot = cube().value().spotOf(cell);
  return Rect::around(spot.centre, 2 * Point{spot.radius, spot.radius});
}

std::optional<int> Stage::cellAt(const Point& pixel) const {
  if (!isInCube(pixel)) return panels_.boards ? panels_.boards->cellAt(pixel) : std::nullopt;
  Cells valued = 0;
  for (const MoveValue& move : scene_.values) valued |= Cells{1} << move.cell;
  return cube().value().cellAt(pixel, scene_.position.marks().taken(), valued);
}

// What the player points at.

void Stage::hover(std::optional<int> cell, bool isFinger) {
  isFinger_ = isFinger;
  if (std::exchange(hovered_, cell) == cell || !cell) return;
  awaitsSecondTap_ = false;
  showsCursor_ = false;
  isPointing_ = true;
}

bool Stage::hoversOverAMove() const {
  return hovered_ && scene_.acceptsMoves && scene_.position.isLegal(*hovered_);
}

void Stage::click(bool awaitsSecondTap) {
  setPicked({});
  cursor_ = hovered_.value_or(cursor_);
  awaitsSecondTap_ = awaitsSecondTap;
  showsCursor_ = false;
  isPointing_ = true;
}

void Stage::putCursor(int cell) {
  if (cell >= 0 && cell < rules().cells()) cursor_ = cell;
  showsCursor_ = true;
  isPointing_ = true;
}

void Stage::setFocus(bool hasFocus, bool cameByKeyboard) {
  hasFocus_ = hasFocus;
  showsCursor_ = showsCursor_ || (hasFocus && cameByKeyboard);
}

void Stage::hoverOverScore(const Pick& score) {
  const bool isOverPickedCard = score == Pick{picked_.side};
  hoveredScore_ = isOverPickedCard ? Pick{} : score;
}

void Stage::setPicked(const Pick& score) {
  picked_ = score;
  hoveredScore_ = {};
  isPointing_ = false;
}

std::optional<int> Stage::litCell() const { return showsCursor_ && hasFocus_ ? cursor_ : hovered_; }

session::Pointer Stage::pointer() const {
  if (isPointing_ && litCell() && hoveredScore_ == Pick{}) return {.cell = litCell()};
  const auto [side, line] = pick();
  if (line == Pick::kAllLines || line >= scene_.position.lines(side)) return {.side = side};
  return {.line = session::linesOf(scene_.position, side)[line].cells};
}

Highlight Stage::highlight() const {
  const Position& position = scene_.position;
  // Where the first line wins, a lesson's step and a finished game have few, which stay in view.
  const bool keepsLines =
      !isPointing() || (!rules().countsLines() && (scene_.imagined != 0 || position.isOver()));
  const std::vector<session::Line> lines =
      keepsLines ? scene_.lines : session::linesToShow(position, scene_.lastMove, pointer());
  const bool hasWholeLines = !lines.empty() && lines.front().isComplete;
  return {.lines = lines,
          .cell = litCell(),
          .isCursor = showsCursor_ && hasFocus_,
          .fadesOtherMarks =
              rules().hasLayers() && hasWholeLines && (position.isOver() || isPointing())};
}

std::string Stage::legend() const {
  if (!rules().hasLayers()) return {};
  const std::string words = describeLines(scene_, pointer(), highlight().lines);
  if (awaitsSecondTap() && hoversOverAMove()) return paragraphOf({words, "Tap again to play."});
  return words.empty() && panels_.cube ? "Drag the cube to turn it." : words;
}

}  // namespace ttt::match
