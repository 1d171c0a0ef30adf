#pragma once

#include "canvas.hpp"

namespace ttt::gui {

/// Paints the cube: three glass plates, a ball for each mark, and a rod for each line.
void paintCube(const Canvas& canvas, const Projection& projection);

/// Names the layers, rows and columns, outside the cube's outline. It needs this much room there.
void labelCube(const Canvas& canvas, const Projection& projection);
inline constexpr QMarginsF kRoomForCubeLabels{58, 4, 14, 12};

}  // namespace ttt::gui
