#pragma once

#include "ttt/session/engine.hpp"

// Everything here is read from the table. The board must have a move to make.
namespace ttt::session {

MoveValue classicValue(const Board& board, int cell);
int classicMove(const Board& board, Level level, Random random);

}  // namespace ttt::session
