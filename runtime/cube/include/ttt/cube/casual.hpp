#pragma once

#include "ttt/cube/position.hpp"
#include "ttt/random.hpp"

// The players below Solver. The position must not be full.
namespace ttt::cube {

/// Completes a line if it can, blocks one only now and then, and otherwise plays anywhere.
int easyMove(const Position& position, Random random);

/// Looks four moves ahead and counts only completed lines, so it has no plan for open play.
int hardMove(const Position& position, Random random);

}  // namespace ttt::cube
