#ifndef TTT_PLAY_HPP_INCLUDED
#define TTT_PLAY_HPP_INCLUDED
#include "ttt/detail/hide_macros.hpp"

#include <cstdint>

#include "ttt/random.hpp"

namespace ttt {

enum class Level : std::uint8_t { Easy, Hard, VeryHard };

/// How much of a move's value is proved. Only the search for threats ever falls short of Exact.
enum class Proof : std::uint8_t {
  None,    ///< Nothing is known, and the value and the plies are 0.
  Result,  ///< The value is right, but the end may come sooner than the plies say.
  Exact
};

/// Where a move leads under best play, for the side that makes it.
struct MoveValue {
  int cell = 0;
  int value = 0;  ///< 1 win, 0 tie, -1 loss. Where the most lines win, the final margin in lines.
  int plies = 0;  ///< Moves until the end, this one included. 0 where the most lines win.
  Proof proof = Proof::Exact;

  constexpr bool isProved() const { return proof != Proof::None; }
  constexpr int result() const { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

  /// Higher is better: the value, then the fastest win or the slowest loss.
  constexpr int rank() const {
    constexpr int kLongerThanAnyGame = 128;
    return kLongerThanAnyGame * value - result() * plies;
  }
};

/// The move of Easy or Hard, given the exact value of every move. Each level sees only so many
/// moves (plies) ahead, and treats a later end as a tie. Seeing 1 it takes a win, seeing 2 it
/// blocks, and seeing 3 it makes two threats at once. It would need 4 to stop the opponent from
/// doing so.
template <class MoveValues>
constexpr int casualMove(const MoveValues& moves, Level level, Random random) {
  int sight = 3;
  if (level == Level::Easy) sight = random.below(3) == 0 ? 2 : 1;
  const auto seenRank = [sight](const MoveValue& move) {
    return move.plies <= sight ? move.rank() : 0;
  };
  int best = seenRank(moves[0]);
  for (const MoveValue& move : moves) best = seenRank(move) > best ? seenRank(move) : best;
  int equals = 0;
  for (const MoveValue& move : moves) equals += seenRank(move) == best ? 1 : 0;
  int toSkip = random.below(equals);
  for (const MoveValue& move : moves) {
    if (seenRank(move) == best && toSkip-- == 0) return move.cell;
  }
  return -1;
}

}  // namespace ttt

#include "ttt/detail/restore_macros.hpp"
#endif
