#pragma once
#include "ttt/detail/hide_macros.hpp"
#include "ttt/detail/need_cpp20.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "ttt/play.hpp"
#include "ttt/position.hpp"
#include "ttt/random.hpp"
#include "ttt/rules.hpp"
#include "ttt/stop.hpp"

namespace ttt::threats {

/// Throws std::invalid_argument, which names the limit, unless the first line wins and the board
/// has at most 64 cells.
void checkLimits(const Rules& rules);

/// Plays boards that are too large to search to the end. It proves what it can within a budget of
/// nodes, and says which values are proved. An answer depends on the question alone, never on the
/// machine or on earlier calls. A call that is stopped gives nothing, and the Solver can still be
/// used. It takes one call at a time.
///
/// Either side may have opened. A call throws std::invalid_argument for a position of other rules
/// or with a flaw, and for a cell that cannot be played.
class Solver {
 public:
  /// Calls checkLimits.
  explicit Solver(const Rules& rules);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// See MoveValue::proof. With 12 empty cells or fewer, every value is exact.
  std::optional<MoveValue> valueOf(const Position& position, int cell, const Stop& stop = {});

  /// Every legal move, by ascending cell.
  std::optional<std::vector<MoveValue>> valuesOf(const Position& position, const Stop& stop = {});

  /// A win if valueOf proves one, else the most promising move that it does not prove lost, else
  /// the slowest loss; nothing if the game is over. `random` has no say in a win.
  std::optional<int> bestMove(const Position& position, Random random = Random(0),
                              const Stop& stop = {});

  /// The move of a level. Very hard's is bestMove.
  std::optional<int> chooseMove(const Position& position, Level level, Random random,
                                const Stop& stop = {});

  /// The shortest run of threats with which the side to move wins, or an empty list if it has none
  /// of up to 12 moves. The cells are of both sides in turn: a threat, its block, and so on to the
  /// move that completes a line.
  std::optional<std::vector<int>> runOf(const Position& position, const Stop& stop = {});

  /// The work done so far, in positions visited.
  std::uint64_t nodes() const;

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace ttt::threats

#include "ttt/detail/restore_macros.hpp"
