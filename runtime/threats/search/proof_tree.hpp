#pragma once

#include <cstdint>
#include <vector>

#include "search/board.hpp"
#include "search/tools.hpp"

namespace ttt::threats {

/// The nodes that one proof may cost during play. The book holds what would cost more.
inline constexpr std::uint64_t kLiveBudget = 120'000;

/// A proof-number search for a win that needs quiet moves as well as threats. It grows a tree, each
/// time at the leaf that would do most to settle the root. The defender tries every move and the
/// attacker only some, so a proof is true, and a failure says nothing.
///
/// Branches share nothing, and the attacker always works on a standard image. So a branch grows
/// just as it would if it were the root, at the same cost. Hence a win that was proved within a
/// budget is proved again at each later move, and the generator knows what play will prove.
class ProofTree {
 public:
  enum class Turn : std::uint8_t { Attacker, Defender };

  /// The mover must not be able to complete a line.
  ProofTree(const Board& board, Turn turn) : board_(board), turn_(turn) {}

  /// Grows the tree until it is settled or has cost more than `budget` in all.
  bool proveWithin(std::uint64_t budget, Tools& tools);

  bool isSettled() const { return toSucceed_ == 0 || toFail_ == 0; }
  bool isProved() const { return (turn_ == Turn::Attacker ? toSucceed_ : toFail_) == 0; }
  std::uint64_t cost() const { return cost_; }

  // The rest describes a tree that is proved.

  /// The board on which the cells of the branches are counted.
  const Board& board() const { return board_; }
  /// The attacker's one move, or each of the defender's that does not lose to a run.
  const std::vector<ProofTree>& branches() const { return branches_; }
  /// The move that leads to this branch.
  int cell() const { return cell_; }
  /// The attacker needs no more moves than this.
  int moves() const { return moves_; }

 private:
  void grow(Tools& tools);
  void addAttacks(Tools& tools);
  void addDefences(Tools& tools);
  void addBranch(int cell, std::uint32_t toFail, std::uint32_t toSucceed);
  void estimate();
  void settle(bool moverSucceeds);

  Board board_;
  Turn turn_;
  std::uint8_t cell_ = 0;
  std::uint8_t moves_ = 0;
  std::uint8_t next_ = 0;        ///< The branch to grow next.
  std::uint32_t toSucceed_ = 1;  ///< An estimate of the work to show that the mover gets its way,
  std::uint32_t toFail_ = 1;     ///< and that it does not.
  std::uint64_t cost_ = 0;
  std::vector<ProofTree> branches_;
};

}  // namespace ttt::threats
