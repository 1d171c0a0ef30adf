#pragma once

#include <optional>
#include <utility>

#include "ttt/match/picture.hpp"

namespace ttt::match {

/// A scene that is being drawn, and the things that look the same in the cube and on flat boards.
struct Painter : Subject {
  explicit Painter(const Subject& subject) : Subject(subject) {}

  Picture picture;

  const Rules& rules() const { return scene.position.rules(); }
  /// In pixels.
  double smallestText() const { return 10 * textScale; }

  void draw(Shape shape) { picture.push_back(std::move(shape)); }

  /// The part of a line between two of its cells, from rim to rim. X's lines are plain, O's are
  /// studded, and a line that still lacks a mark is broken.
  void drawLink(const session::Line& line, const Spot& from, const Spot& to, double width);

  /// The cell's value, and `?` on a mistake or `!` on a best move, as in a chess book.
  void drawSigns(int cell, const Spot& spot);

  /// The colour with which a cell's square is lit, if it is.
  std::optional<Colour> lightOn(int cell) const;

  /// The pen for a frame around the keyboard's cursor, the hint or the last move.
  std::optional<Pen> frameOf(int cell, double width) const;

  /// Whether to show faintly the mark that a move there would make.
  bool previews(int cell) const;

  /// Whether its mark steps back, to let the lines on show stand out.
  bool isFaded(int cell) const {
    return highlight.fadesOtherMarks && !highlight.hasLineThrough(cell);
  }
};

}  // namespace ttt::match
