#include "ttt/match/panels.hpp"

#include <algorithm>

#include "ttt/match/projection.hpp"

namespace ttt::match {
namespace {

// In pixels.
constexpr double kCellForAFinger = 36;
constexpr double kLeastCellInCube = 34;

// The boards stand to the right of the cube or under it, and leave it most of the area.
Panels shared(const Rules& rules, const Rect& area, int across, double margin, bool isBeside) {
  constexpr double kMostForBoards = 0.46;
  const auto [left, top, width, height] = area;
  if (isBeside) {
    const BoardGeometry largest(rules, {0, 0, kMostForBoards * width, height}, across, margin);
    const double strip = std::max(largest.size().x, 0.28 * width);
    return {Rect{left, top, width - strip, height},
            BoardGeometry(rules, {left + width - strip, top, strip, height}, across, margin)};
  }
  const double strip =
      BoardGeometry(rules, {0, 0, width, kMostForBoards * height}, across, margin).size().y;
  return {Rect{left, top, width, height - strip},
          BoardGeometry(rules, {left, top + height - strip, width, strip}, across, margin)};
}

}  // namespace

BoardGeometry largestBoards(const Rules& rules, const Rect& area, double margin) {
  BoardGeometry largest(rules, area, 1, margin);
  for (int across = 2; across <= rules.layers; ++across) {
    const BoardGeometry other(rules, area, across, margin);
    if (rules.layers % across == 0 && other.unit() > largest.unit()) largest = other;
  }
  return largest;
}

Panels panelsFor(const Rules& rules, const Rect& area, double textScale, bool prefersCube) {
  const double margin = textScale * std::clamp(0.036 * std::min(area.width, area.height), 12., 22.);
  const BoardGeometry alone = largestBoards(rules, area, margin);
  if (!rules.hasLayers()) return {.boards = alone};

  Panels best = prefersCube ? Panels{.cube = area} : Panels{.boards = alone};
  double bestSize = 0;
  for (int across = 1; across <= rules.layers; ++across) {
    for (const bool isBeside : {true, false}) {
      const Panels both = shared(rules, area, across, margin, isBeside);
      const double flat = both.boards->unit();
      const double inCube = Projection(rules, Camera::facing(rules), *both.cube).unit();
      const bool fits = rules.layers % across == 0 && inCube >= kLeastCellInCube &&
                        flat >= std::min(kCellForAFinger, 0.9 * alone.unit());
      if (!fits || flat * inCube <= bestSize) continue;
      best = both;
      bestSize = flat * inCube;
    }
  }
  return best;
}

}  // namespace ttt::match
