#include "search/proof_tree.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "search/move_order.hpp"

// The numbers in this file were found by trial on 4x4x4. They can change what is proved and how
// soon, but cannot make a proof false.
namespace ttt::threats {
namespace {

constexpr std::uint32_t kNever = 1U << 30U;
constexpr std::uint64_t kNodesForALeaf = 80;  // About what its own work costs.
constexpr Weights kAttack{{0, 18, 21, 8, 4, 2, 1}, {0, 60, 14, 4, 1, 0, 0}};
constexpr int kMostAttacks = 12;
constexpr int kFreeMoves = 3;  // After these, each move of the attacker must threaten a run.
constexpr Reach kQuickRuns{kLongestRun, 2, 4000};

}  // namespace

bool ProofTree::proveWithin(std::uint64_t budget, Tools& tools) {
  while (!isSettled() && cost_ <= budget) grow(tools);
  return cost_ <= budget && isProved();
}

void ProofTree::grow(Tools& tools) {
  const std::uint64_t before = tools.effort.nodes();
  if (branches_.empty()) {
    tools.effort.spend(kNodesForALeaf);
    turn_ == Turn::Attacker ? addAttacks(tools) : addDefences(tools);
  } else {
    branches_[next_].grow(tools);
  }
  cost_ += tools.effort.nodes() - before;
  if (!isSettled()) estimate();
}

void ProofTree::addAttacks(Tools& tools) {
  board_ = tools.symmetries.standardImage(board_).board;
  const Cells cells = tools.symmetries.distinct(board_, safeCells(tools.lines.all(), board_));
  // To prove a first move is most of the work, so it is not shared with a second best.
  const int most = std::min(board_.mover == 0 ? 1 : kMostAttacks, countOf(cells));
  branches_.reserve(most);
  Moves moves(tools.lines, board_, cells, kAttack);
  for (int rank = 0; rank < most; ++rank) addBranch(moves.takeNext(), 72 + 14 * rank, 1);
}

void ProofTree::addDefences(Tools& tools) {
  if (board_.empty == 0 || winningCells(tools.lines.all(), board_) != 0) return settle(true);
  const auto defences = tools.runs.defences(board_, kQuickRuns);
  if (!defences && countOf(board_.waiter) > kFreeMoves) return settle(true);
  if (defences) moves_ = static_cast<std::uint8_t>(defences->longestRun);
  const Cells cells = tools.symmetries.distinct(board_, defences ? defences->cells : board_.empty);
  branches_.reserve(countOf(cells));
  for (const int cell : Members(cells)) addBranch(cell, 2, 24);
}

void ProofTree::addBranch(int cell, std::uint32_t toFail, std::uint32_t toSucceed) {
  const Turn other = turn_ == Turn::Attacker ? Turn::Defender : Turn::Attacker;
  ProofTree& branch = branches_.emplace_back(board_.after(cell), other);
  branch.cell_ = static_cast<std::uint8_t>(cell);
  branch.toFail_ = toFail;
  branch.toSucceed_ = toSucceed;
}

// The mover gets its way if the opponent fails on one branch, and fails if it succeeds on all.
void ProofTree::estimate() {
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t sum = 0;
  for (std::size_t rank = 0; rank < branches_.size(); ++rank) {
    const ProofTree& branch = branches_[rank];
    if (branch.toSucceed_ == 0) continue;
    sum += branch.toSucceed_;
    std::uint64_t work = branch.toFail_;
    // Many moves win, so the attacker keeps to a promising one until it has cost too much.
    if (turn_ == Turn::Attacker && work != 0) work = (work + branch.cost_ / 2048) * (4 + rank);
    if (work < least) {
      least = work;
      next_ = static_cast<std::uint8_t>(rank);
    }
  }
  if (least == 0 || sum == 0) return settle(least == 0);
  // Each move deeper counts for a quarter more, or the search would follow one line for ever.
  if (turn_ == Turn::Defender) sum += sum / 4;
  toSucceed_ = branches_[next_].toFail_;
  toFail_ = static_cast<std::uint32_t>(std::min<std::uint64_t>(sum, kNever));
}

// Only the branches of a proof are kept.
void ProofTree::settle(bool moverSucceeds) {
  toSucceed_ = moverSucceeds ? 0 : kNever;
  toFail_ = moverSucceeds ? kNever : 0;
  std::vector<ProofTree> kept;
  if (turn_ == Turn::Attacker && moverSucceeds) {
    kept.push_back(std::move(branches_[next_]));
    moves_ = kept.front().moves_ + 1;
  } else if (turn_ == Turn::Defender && !moverSucceeds) {
    kept = std::move(branches_);
    for (const ProofTree& branch : kept) moves_ = std::max(moves_, branch.moves_);
  }
  branches_ = std::move(kept);
}

}  // namespace ttt::threats
