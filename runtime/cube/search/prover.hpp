#pragma once

// The cube's search. It is a template, so that it can be compiled for AVX2, for 128-bit vectors and
// for any processor: its `Cpu` supplies a dozen operations on 32 bytes.
#include "search/ending.hpp"
#include "search/prover_headers.hpp"

namespace ttt::cube {

/// One thread's work on a Claim: a null-window search that answers yes or no.
template <class Cpu>
class Prover {
 public:
  Prover(Claim& claim, const Stop& stop) : claim_(claim), table_(claim.table), stop_(stop) {}

  void run() {
    const Position& root = claim_.position;
    Bytes gains{};
    Bytes marks{};
    Codes codes{};
    for (int cell = 0; cell < kCells; ++cell) {
      if ((root.empty() & bit(cell)) != 0) {
        gains[cell] = static_cast<std::int8_t>(gain(root, cell));
        continue;
      }
      marks[cell] = (root.mover() & bit(cell)) != 0 ? 1 : -1;
      codes = sum(codes, kCodeSteps[root.cellsOf(Mark::X) >> cell & 1U][cell]);
    }
    const Node node{Cpu::load(gains), Cpu::load(marks), root,
                    potential(root) - kQuarters * claim_.target};
    const bool reached = root.emptyCount() > kFewestEmptyInTable
                             ? searchWithTable(node, codes, claim_.target)
                             : searchShortRoot<kFewestEmptyInTable>(node);
    if (!claim_.over.exchange(true)) claim_.reached = reached;
    claim_.nodes += nodes_;
  }

 private:
  using Node = SearchNode<Cpu>;
  using Keys = std::array<Key, kCells>;

  static constexpr int kFewestEmptyToShare = 15;
  static constexpr int kFewestEmptyToPoll = 15;  // Any smaller search is over in a moment.

  // The new mark changes the gain of each cell in line with it by the third cell's sign.
  static Node after(const Node& node, int cell) {
    Bytes gains;
    Cpu::store(gains, node.gains);
    return {Cpu::add(node.gains, Cpu::gather(node.marks, kThirdCell[cell])),
            Cpu::subtract(Cpu::load(kWaiterOn[cell]), node.marks), node.position.after(cell),
            -(node.surplus + gains[cell]) - kQuarters};
  }

  static Cells usefulMoves(const Node& node, int emptyCount) {
    const int least = std::clamp(leastUsefulGain(node.surplus, emptyCount), 0, 127);
    return Cpu::atLeast(node.gains, least) & node.position.empty();
  }

  // Removes and returns the move with the greatest gain.
  static int takeNext(const Node& node, Cells& moves) {
    const int cell = Cpu::greatestAmong(node.gains, moves);
    moves ^= bit(cell);
    return cell;
  }

  static Codes sum(const Codes& codes, const Codes& step) {
    Codes total;
    for (std::size_t s = 0; s < total.size(); ++s) total[s] = codes[s] + step[s];
    return total;
  }

  bool isOver() const { return claim_.over.load(std::memory_order_relaxed); }

  // Its answer means nothing once the proof is over, and is then not stored.
  bool searchWithTable(const Node& node, const Codes& codes, int target) {
    ++nodes_;
    const int emptyCount = node.position.emptyCount();
    Cells moves = usefulMoves(node, emptyCount);
    if (moves == 0) return false;
    if (target <= 0 && moverCannotLose(node.position)) return true;
    if (target > 0 && moverCannotWin(node.position)) return false;

    Keys keys;
    for (Cells rest = moves; rest != 0; rest &= rest - 1) {
      const int cell = std::countr_zero(rest);
      keys[cell] = Cpu::lowestSum(codes, kCodeSteps[emptyCount % 2][cell]);
      table_.prefetch(keys[cell]);
    }
    for (Cells rest = moves; rest != 0; rest &= rest - 1) {
      const int cell = std::countr_zero(rest);
      const std::optional<bool> refuted = table_.find(keys[cell], 1 - target);
      if (!refuted) continue;
      if (!*refuted) return true;
      moves ^= bit(cell);
    }

    // The first move usually succeeds, so threads search it together. If it fails, all the others
    // probably will: then each thread puts off the moves that another is in.
    Cells putOff = 0;
    for (bool isFirst = true; moves != 0; isFirst = false) {
      const int cell = takeNext(node, moves);
      if (!isFirst && emptyCount >= kFewestEmptyToShare && isBusy(keys[cell])) {
        putOff |= bit(cell);
      } else if (succeeds(node, codes, target, cell, keys[cell])) {
        return true;
      }
    }
    while (putOff != 0) {
      const int cell = takeNext(node, putOff);
      if (succeeds(node, codes, target, cell, keys[cell])) return true;
    }
    return false;
  }

  bool succeeds(const Node& node, const Codes& codes, int target, int cell, Key key) {
    const int emptyCount = node.position.emptyCount();
    if (emptyCount >= kFewestEmptyToPoll && stop_ && stop_()) claim_.over = true;
    if (isOver()) return true;
    if (const std::optional<bool> known = table_.find(key, 1 - target)) return !*known;
    const std::uint64_t nodesBefore = nodes_;
    if (emptyCount >= kFewestEmptyToShare) busySlot(key).store(key, std::memory_order_relaxed);
    const bool refuted =
        emptyCount - 1 == kFewestEmptyInTable
            ? searchShort<kFewestEmptyInTable>(after(node, cell))
            : searchWithTable(after(node, cell), sum(codes, kCodeSteps[emptyCount % 2][cell]),
                              1 - target);
    if (emptyCount >= kFewestEmptyToShare) busySlot(key).store(0, std::memory_order_relaxed);
    const bool tookWork = nodes_ > nodesBefore + 1;
    if (tookWork && !isOver()) table_.store(key, emptyCount - 1, 1 - target, refuted);
    return !refuted;
  }

  std::atomic<Key>& busySlot(Key key) const { return claim_.busy[key % claim_.busy.size()]; }
  bool isBusy(Key key) const { return busySlot(key).load(std::memory_order_relaxed) == key; }

  template <int MostEmpty>
  bool searchShortRoot(const Node& node) {
    if constexpr (MostEmpty > 0) {
      if (node.position.emptyCount() < MostEmpty) return searchShortRoot<MostEmpty - 1>(node);
    }
    return searchShort<MostEmpty>(node);
  }

  template <int EmptyCount>
  bool searchShort(const Node& node) {
    ++nodes_;
    if constexpr (EmptyCount == 0) {
      return node.surplus >= 0;
    } else {
      Cells moves = usefulMoves(node, EmptyCount);
      if constexpr (EmptyCount == kEndingCells) {
        return moves != 0 && solveEnding(ending_, node, moves);
      }
      while (moves != 0) {
        if (!searchShort<EmptyCount - 1>(after(node, takeNext(node, moves)))) return true;
      }
      return false;
    }
  }

  Claim& claim_;
  TranspositionTable& table_;
  const Stop& stop_;
  const EndingTables& ending_ = EndingTables::get();
  std::uint64_t nodes_ = 0;
};

}  // namespace ttt::cube
