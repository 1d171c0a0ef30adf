#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "search/transposition_table.hpp"
#include "ttt/cube/position.hpp"
#include "ttt/stop.hpp"

namespace ttt::cube {

/// Below this, searching a position again is cheaper than looking it up.
inline constexpr int kFewestEmptyInTable = 11;

/// One question, "can the mover reach this margin?", and what the threads that work on it share.
struct Claim {
  Position position;
  int target;
  TranspositionTable& table;

  std::atomic<bool> over = false;  ///< Answered or cancelled.
  std::atomic<bool> reached = false;
  std::atomic<std::uint64_t> nodes = 0;

  /// Keys of positions that a thread is inside, by hash. A collision costs only time.
  alignas(64) std::array<std::atomic<Key>, 509> busy{};
};

/// Works on the proof until it is over, which it is once `stop` holds.
using Prove = void (*)(Claim& claim, const Stop& stop);

void provePortably(Claim& claim, const Stop& stop);
void proveWithVectors(Claim& claim, const Stop& stop);
void proveWithAvx2(Claim& claim, const Stop& stop);

bool runsVectors();
bool runsAvx2Well();

}  // namespace ttt::cube
