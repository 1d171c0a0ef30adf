#include "search/proof_tree.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "search/moves.hpp"

namespace ttt::threats {

bool ProofTree::proveWithin(std::uint64_t budget, Tools& tools) {
  while (!isSettled() && cost_ <= budget) grow(tools);
  return cost_ <= budget && (turn_ == Turn::Attacker ? toSucceed_ : toFail_) == 0;
}

void ProofTree::grow(Tools& tools) {
  const std::uint64_t before = tools.effort.nodes();
  if (branches_.empty()) {
    tools.effort.spend(60);
    board_ = tools.symmetries.standardImage(board_).board;
    turn_ == Turn::Attacker ? addAttacks(tools) : addDefences(tools);
  } else {
    branches_[next_].grow(tools);
  }
  cost_ += tools.effort.nodes() - before;
  if (!isSettled()) update();
}

void ProofTree::addAttacks(Tools& tools) {
  const Cells threats = winningCells(tools.lines.all(), board_.afterPass());
  if (!atMostOne(threats)) return;
  const Cells cells = threats != 0 ? threats : tools.symmetries.distinct(board_, board_.empty);
  const Weights kAttack{{0, 10, 30, 10, 4, 2, 1}, {0, 10, 8, 2, 1, 0, 0}};
  Moves moves(tools.lines, board_, cells, kAttack);
  const int marks = std::popcount(board_.mover);
  const int width = marks == 0 ? 1 : 12;
  branches_.reserve(width);
  for (int rank = 0; rank < width && moves.areLeft(); ++rank) {
    addBranch(moves.takeNext(), 1, 8 + 2 * rank);
    branches_.back().bias_ = 16 + 4 * rank;
  }
}

void ProofTree::addDefences(Tools& tools) {
  const auto defences = tools.runs.defences(board_, {kLongestRun, 1});
  if (!defences && (std::popcount(board_.waiter) > 3 || board_.empty == 0 ||
                    winningCells(tools.lines.all(), board_) != 0)) {
    toSucceed_ = 0;
    toFail_ = kNever;
    return;
  }
  if (defences) moves_ = static_cast<std::uint8_t>(defences->longestRun);
  const Cells cells = defences ? defences->cells : board_.empty;
  if (cells == 0) return;
  const Weights kDefence{{0, 10, 8, 2, 1, 0, 0}, {0, 30, 20, 8, 1, 1, 1}};
  Moves moves(tools.lines, board_, tools.symmetries.distinct(board_, cells), kDefence);
  while (moves.areLeft()) addBranch(moves.takeNext(), 8, 8);
}

void ProofTree::addBranch(int cell, std::uint32_t toSucceed, std::uint32_t toFail) {
  const Turn other = turn_ == Turn::Attacker ? Turn::Defender : Turn::Attacker;
  ProofTree& branch = branches_.emplace_back(board_.after(cell), other);
  branch.cell_ = static_cast<std::uint8_t>(cell);
  branch.toSucceed_ = toSucceed;
  branch.toFail_ = toFail;
}

void ProofTree::update() {
  std::uint64_t least = ~0ULL;
  std::uint64_t sum = 0;
  toSucceed_ = kNever;
  for (std::size_t index = 0; index < branches_.size(); ++index) {
    const ProofTree& branch = branches_[index];
    sum += branch.toSucceed_;
    if (branch.toFail_ >= kNever) continue;
    std::uint64_t key = std::uint64_t{branch.toFail_} * branch.bias_;
    if (key < least) {
      least = key;
      toSucceed_ = branch.toFail_;
      next_ = static_cast<std::uint8_t>(index);
    }
  }
  toFail_ = toSucceed_ == 0 ? kNever
                            : static_cast<std::uint32_t>(std::min<std::uint64_t>(sum, kNever - 1));
  if (!isSettled()) return;
  if (toFail_ == 0) toSucceed_ = kNever;
  if ((toSucceed_ == 0) != (turn_ == Turn::Attacker)) {
    branches_ = std::vector<ProofTree>();
  } else if (turn_ == Turn::Attacker) {
    std::swap(branches_.front(), branches_[next_]);
    branches_.erase(branches_.begin() + 1, branches_.end());
    moves_ = branches_.front().moves_ + 1;
  } else {
    for (const ProofTree& branch : branches_) moves_ = std::max(moves_, branch.moves_);
  }
}

}  // namespace ttt::threats
