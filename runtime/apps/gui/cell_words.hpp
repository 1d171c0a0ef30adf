#pragma once

#include <QString>

#include "ttt/gui/scene.hpp"

// The words for cells and lines, on the board and for a screen reader.
namespace ttt::gui {

QString columnLetter(int column);
QString nameOfLayer(int layer);

/// "B3", by the labels around the board, or "B3 on layer 2".
QString nameOfCell(const Rules& rules, int cell);

/// "Win in 2" or, briefly, "W2"; where the most lines win, "+2".
QString valueText(const Rules& rules, const MoveValue& move, bool briefly = false);

/// All that the board shows of a cell, for a screen reader.
QString describeCell(const Scene& scene, int cell);

/// "From A1 on layer 1 to C3 on layer 3".
QString describeLine(const Rules& rules, Cells line);

/// Says which lines are on show, such as "The last move completed 2 lines."
QString describeLines(const Scene& scene, const session::Pointer& pointer,
                      const std::vector<session::Line>& lines);

}  // namespace ttt::gui
