#pragma once

#include "judge.hpp"
#include "search/board.hpp"
#include "search/tools.hpp"
#include "ttt/random.hpp"

// How each level chooses. The board must have an empty cell.
namespace ttt::threats {

/// Takes a win, blocks one time in three, and otherwise plays with little thought.
int easyMove(const Board& board, Random random, Tools& tools);

/// Sees runs of up to three moves, for both sides, and otherwise plays a fair move.
int hardMove(const Board& board, Random random, Tools& tools);

/// Plays a proved win, or else the most promising move that is not proved to lose, or else the move
/// that holds out longest. The board must be a standard image.
int veryHardMove(const Board& board, Random random, Tools& tools, Judge& judge);

}  // namespace ttt::threats
