#pragma once

#include <optional>

#include "ttt/match/board_geometry.hpp"

namespace ttt::match {

/// How the cube and the flat boards share an area. One that is not on show is empty.
struct Panels {
  std::optional<Rect> cube{};
  std::optional<BoardGeometry> boards{};
};

/// A game with layers shows both, if that leaves both large enough, and otherwise the preferred
/// one.
Panels panelsFor(const Rules& rules, const Rect& area, double textScale, bool prefersCube);

/// The boards alone, in whichever rows give the largest cells.
BoardGeometry largestBoards(const Rules& rules, const Rect& area, double margin);

}  // namespace ttt::match
