#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "search/move_order.hpp"
#include "search/tools.hpp"

// Which moves look best where nothing is proved. It orders moves, and no value rests on it.
namespace ttt::threats {

/// A threat that wins nothing is only blocked, and is then gone, so it counts against a move.
inline constexpr Weights kPlay{{0, -20, 60, 24, 8, 3, 1}, {0, 60, 40, 16, 6, 2, 1}};

/// An alpha-beta search of a few moves for each side, in which a run counts as a win.
class Guess {
 public:
  /// Puts the first few cells that allow no run at the front, the best first.
  static void reorder(std::vector<int>& cells, const Board& board, Tools& tools) {
    const std::uint64_t lastNode = tools.effort.nodes() + kNodesToDeepen;
    const auto isSafe = [&](int cell) { return !tools.runs.find(board.after(cell), kReach); };
    const auto safe = std::stable_partition(cells.begin(), cells.end(), isSafe) - cells.begin();
    const auto end = cells.begin() + std::min<int>(static_cast<int>(safe), kFirstWidth);
    for (int plies = 2; plies <= kMostPlies && tools.effort.nodes() < lastNode; plies += 2) {
      std::array<int, Rules::kMostCells> scores{};
      int best = -kWin;
      for (auto cell = cells.begin(); cell != end; ++cell) {
        scores[*cell] = -scoreOf(board.after(*cell), plies, -kWin, -best, tools);
        best = std::max(best, scores[*cell]);
      }
      std::stable_sort(cells.begin(), end, [&](int a, int b) { return scores[a] > scores[b]; });
    }
  }

 private:
  static constexpr int kFirstWidth = 10;
  static constexpr int kWidth = 5;
  static constexpr int kMostPlies = 6;
  static constexpr std::uint64_t kNodesToDeepen = 50'000;
  static constexpr Reach kReach{kLongestRun, 1, 500};
  static constexpr int kWin = 1'000'000;

  static int scoreOf(const Board& board, int plies, int least, int most, Tools& tools) {
    tools.effort.spend(40);
    if (tools.runs.find(board, kReach)) return kWin;
    if (plies == 0 || board.empty == 0) {
      return worthOfLines(board, tools.lines) - worthOfLines(board.afterPass(), tools.lines);
    }
    const auto defences = tools.runs.defences(board, kReach);
    Moves moves(tools.lines, board, defences ? defences->cells : board.empty, kPlay);
    for (int tried = 0; tried < kWidth && moves.areLeft() && least < most; ++tried) {
      const Board next = board.after(moves.takeNext());
      least = std::max(least, -scoreOf(next, plies - 1, -most, -least, tools));
    }
    return least;
  }

  // The mover's open lines, each by how many marks it needs.
  static int worthOfLines(const Board& board, const Lines& lines) {
    constexpr std::array kWorth{0, 24, 24, 14, 4, 1, 0};
    int worth = 0;
    for (const Cells line : lines.all()) {
      if ((line & board.waiter) == 0) worth += kWorth[std::min(countOf(line & board.empty), 6)];
    }
    return worth;
  }
};

}  // namespace ttt::threats
