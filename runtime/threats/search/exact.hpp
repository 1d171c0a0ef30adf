#pragma once

#include <optional>

#include "search/board.hpp"
#include "search/tools.hpp"

// A search that leaves out no move that matters, and so can also prove that there is no win. It has
// no budget: it is asked only about a few moves, or about the last few cells. `moves` is at most
// kLongestRun.
namespace ttt::threats {

/// A cell with which the mover wins in at most `moves` moves of its own.
std::optional<int> winWithin(const Board& board, int moves, Tools& tools);

/// Whether the waiter wins in at most `moves` moves of its own, whatever the mover does.
bool losesWithin(const Board& board, int moves, Tools& tools);

/// Whether the game is sure to tie whatever the next move is, for want of open lines.
bool isDead(const Board& board, const Lines& lines);

}  // namespace ttt::threats
