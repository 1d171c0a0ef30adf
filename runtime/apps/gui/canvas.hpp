#pragma once

#include <QPainter>

#include "ttt/gui/projection.hpp"
#include "ttt/gui/scene.hpp"
#include "ttt/gui/theme.hpp"

namespace ttt::gui {

/// A scene that is being painted, and the things that look the same in the cube and on flat boards.
struct Canvas {
  QPainter& painter;
  const Theme& theme;
  const Scene& scene;
  const Highlight& highlight;

  /// The part of a line between two of its cells, from rim to rim. X's lines are plain, O's are
  /// studded, and a line that still lacks a mark is broken.
  void drawLink(const session::Line& line, const Spot& from, const Spot& to, double width) const;

  /// The colour with which a cell's square is lit, if it is.
  std::optional<QColor> lightOn(int cell) const;

  /// The pen for a frame around the keyboard's cursor or the hint, if the cell is one of them.
  std::optional<QPen> frameOf(int cell, double width) const;

  /// Whether to show faintly the mark that a move there would make.
  bool previews(int cell) const;

  /// Whether its mark steps back, to let the lines on show stand out.
  bool isFaded(int cell) const {
    return highlight.fadesOtherMarks && !highlight.hasLineThrough(cell);
  }

  /// The cell's value, and `?` on a mistake or `!` on a best move, as in a chess book.
  void drawSigns(int cell, const Spot& spot) const;

  /// The name of a row, a column or a layer. `alignment` says which part of it is at `anchor`.
  void drawLabel(const QPointF& anchor, Qt::Alignment alignment, const QString& text) const;

  void setFontHeight(double pixels, bool bold = false) const;
};

}  // namespace ttt::gui
