#pragma once

#include <QString>

#include "ttt/gui/scene.hpp"

namespace ttt::gui {

QString columnLetter(int column);

/// "B3", by the labels around the board, or "B3 on layer 2".
QString nameOfCell(const Rules& rules, int cell);

/// "Win in 2" or, briefly, "W2"; where the most lines win, "+2".
QString valueText(const Rules& rules, const MoveValue& move, bool briefly = false);

/// All that the board shows of a cell, for a screen reader.
QString describeCell(const Scene& scene, int cell);

}  // namespace ttt::gui
