#pragma once

#include "canvas.hpp"
#include "ttt/gui/board_geometry.hpp"

namespace ttt::gui {

/// Paints a flat board, or the cube's layers as three flat boards.
void paintBoards(const Canvas& canvas, const BoardGeometry& geometry);

}  // namespace ttt::gui
