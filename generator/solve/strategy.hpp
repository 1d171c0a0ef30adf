#pragma once

#include <cstdint>

#include "solve/solution.hpp"

namespace ttt::gen {

/// One move for each playable position.
using Strategy = ByPly<std::uint8_t>;

/// Among the best moves, picks the one that wins most often against an opponent who moves at
/// random, and among those the lowest cell.
Strategy chooseMoves(const Solution& solution, const Progress& progress = {});

}  // namespace ttt::gen
