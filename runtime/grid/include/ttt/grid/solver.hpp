#pragma once
#include "ttt/detail/hide_macros.hpp"
#include "ttt/detail/need_cpp20.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "ttt/play.hpp"
#include "ttt/position.hpp"
#include "ttt/random.hpp"
#include "ttt/rules.hpp"
#include "ttt/stop.hpp"

namespace ttt::grid {

inline constexpr int kMostCells = 25;
inline constexpr int kMostMisereCells = 16;

/// Throws std::invalid_argument, which names the limit, if the board is too large to search
/// quickly.
void checkLimits(const Rules& rules);

using Stop = ttt::Stop;

/// Plays perfectly on a flat board by searching, with no ready table. A call that is stopped gives
/// nothing, and the Solver can still be used. It takes one call at a time, and what it learns in
/// one speeds up the next.
///
/// Either side may have opened. A call throws std::invalid_argument for a position of other rules
/// or with a flaw, and for a cell that cannot be played.
class Solver {
 public:
  /// Calls checkLimits. The table of searched positions is made when first needed.
  explicit Solver(const Rules& rules);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  std::optional<MoveValue> valueOf(const Position& position, int cell, const Stop& stop = {});

  /// Every legal move, by ascending cell.
  std::optional<std::vector<MoveValue>> valuesOf(const Position& position, const Stop& stop = {});

  /// The fastest win, a tie or the slowest loss; nothing if the game is over. Among equals it takes
  /// the greatest gain, which gives the opponent the most to get wrong, and then asks `random`.
  std::optional<int> bestMove(const Position& position, Random random = Random(0),
                              const Stop& stop = {});

  /// Positions visited so far.
  std::uint64_t nodes() const;

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace ttt::grid

#include "ttt/detail/restore_macros.hpp"
