#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "ttt/cube/solver.hpp"
#include "ttt/random.hpp"
#include "ttt/session/position.hpp"

namespace ttt::session {

enum class Level : std::uint8_t { Easy, Hard, VeryHard };

/// Where a move leads under best play, for the side that makes it.
struct MoveValue {
  int cell = 0;
  int value = 0;  ///< Classic: 1, 0 or -1. Cube: the final margin in lines.
  int plies = 0;  ///< Classic only: moves until the end, this one included.

  int result() const { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

  /// Higher is better: the value, then the fastest win or the slowest loss.
  int rank() const { return 16 * value - result() * plies; }
};

/// The moves that are tied for best, in the order given.
std::vector<MoveValue> bestOf(const std::vector<MoveValue>& moves);

/// Chooses and values moves: from the table in the classic game, by search in the cube.
/// A position must have a move to make. It serves one call at a time, and a call may give nothing
/// only once `stop` is requested.
class Engine {
 public:
  explicit Engine(const cube::SolverOptions& options = {}) : solver_(options) {}

  /// The same arguments give the same move.
  std::optional<int> chooseMove(const Position& position, Level level, Random random,
                                const std::stop_token& stop);
  std::optional<MoveValue> valueOf(const Position& position, int cell, const std::stop_token& stop);

  int chooseMove(const Position& position, Level level, Random random);
  MoveValue valueOf(const Position& position, int cell);
  std::vector<MoveValue> valuesOf(const Position& position);

  /// A best move that depends on the position alone: in the classic game, the table's own.
  int bestMove(const Position& position);

 private:
  cube::Solver solver_;
};

}  // namespace ttt::session
