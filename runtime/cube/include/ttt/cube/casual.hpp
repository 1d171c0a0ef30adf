#pragma once
#include "ttt/detail/hide_macros.hpp"
#include "ttt/detail/need_cpp20.hpp"

#include "ttt/cube/position.hpp"
#include "ttt/random.hpp"

// The cube's Easy and Hard players. Very hard is Solver. The position must not be full.
namespace ttt::cube {

/// Completes a line if it can, blocks one only now and then, and otherwise plays anywhere.
int easyMove(const Position& position, Random random);

/// Looks at its move and the reply, so it misses forks. Among equals it takes, about half of the
/// time, the cell that lies on the most lines.
int hardMove(const Position& position, Random random);

}  // namespace ttt::cube

#include "ttt/detail/restore_macros.hpp"
