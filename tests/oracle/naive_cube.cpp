#include "oracle/naive_cube.hpp"

#include <algorithm>

#include "oracle/naive_grid.hpp"

namespace oracle {

const std::vector<std::array<int, 3>>& cubeLines() {
  static const auto kLines = [] {
    std::vector<std::array<int, 3>> lines;
    for (int a = 0; a < 27; ++a) {
      for (int b = a + 1; b < 27; ++b) {
        for (int c = b + 1; c < 27; ++c) {
          const auto isEvenlySpaced = [&](int unit) {
            return b / unit % 3 - a / unit % 3 == c / unit % 3 - b / unit % 3;
          };
          if (isEvenlySpaced(1) && isEvenlySpaced(3) && isEvenlySpaced(9))
            lines.push_back({a, b, c});
        }
      }
    }
    return lines;
  }();
  return kLines;
}

int countCubeLines(const std::string& board, char mark) {
  int count = 0;
  for (const auto& [a, b, c] : cubeLines()) {
    if (board[a] == mark && board[b] == mark && board[c] == mark) ++count;
  }
  return count;
}

std::string randomBoard(std::mt19937& random, int cells, int marks) {
  std::string board(cells, '-');
  while (marks-- > 0) {
    const std::vector<int> empty = emptyCells(board);
    board = after(board, empty[random() % empty.size()]);
  }
  return board;
}

int Cube::margin(const std::string& board) {
  if (const auto known = solved_.find(board); known != solved_.end()) return known->second;
  const std::vector<int> moves = emptyCells(board);
  int best = moves.empty() ? countCubeLines(board, 'O') - countCubeLines(board, 'X') : -99;
  for (const int cell : moves) best = std::max(best, -margin(after(board, cell)));
  return solved_[board] = best;
}

}  // namespace oracle
