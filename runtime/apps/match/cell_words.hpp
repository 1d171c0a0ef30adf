#pragma once

#include <string>

#include "ttt/match/scene.hpp"

// The words for cells and lines, on the board and for a screen reader.
namespace ttt::match {

std::string nameOfLayer(int layer);

/// "Win in 2" or, briefly, "W2"; where the most lines win, "+2". It claims only what is proved.
std::string valueText(const Rules& rules, const MoveValue& move, bool briefly = false);

/// All that the board shows of a cell, for a screen reader.
std::string describeCell(const Scene& scene, int cell);

/// Says which lines are on show, such as "New: 1 line for X, and 2 lines for O."
std::string describeLines(const Scene& scene, const session::Pointer& pointer,
                          const std::vector<session::Line>& lines);

}  // namespace ttt::match
