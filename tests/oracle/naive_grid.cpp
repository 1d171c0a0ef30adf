#include "oracle/naive_grid.hpp"

#include <algorithm>
#include <utility>

namespace oracle {

bool Verdict::allows(int move) const {
  return best.empty() ? move == -1 : std::find(best.begin(), best.end(), move) != best.end();
}

char sideToMove(const std::string& board) {
  return std::count(board.begin(), board.end(), 'X') == std::count(board.begin(), board.end(), 'O')
             ? 'X'
             : 'O';
}

std::string after(std::string board, int cell) {
  board.at(cell) = sideToMove(board);
  return board;
}

std::string swapped(std::string board) {
  for (char& cell : board) {
    if (cell != '-') cell = cell == 'X' ? 'O' : 'X';
  }
  return board;
}

std::vector<int> emptyCells(const std::string& board) {
  std::vector<int> cells;
  cells.reserve(board.size());
  for (int cell = 0; cell < static_cast<int>(board.size()); ++cell) {
    if (board[cell] == '-') cells.push_back(cell);
  }
  return cells;
}

std::vector<std::string> allBoards(int cells) {
  if (cells == 0) return {""};
  std::vector<std::string> boards;
  for (const std::string& rest : allBoards(cells - 1)) {
    for (const char first : {'-', 'X', 'O'}) boards.push_back(first + rest);
  }
  return boards;
}

bool Grid::hasLine(const std::string& board, char mark) const {
  const auto holds = [&](int row, int column) {
    return row < rules_.rows && column >= 0 && column < rules_.columns &&
           board[row * rules_.columns + column] == mark;
  };
  for (int row = 0; row < rules_.rows; ++row) {
    for (int column = 0; column < rules_.columns; ++column) {
      if (!holds(row, column)) continue;
      for (const auto& [down, across] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
        int length = 0;
        while (holds(row + length * down, column + length * across)) ++length;
        if (length >= rules_.inARow) return true;
      }
    }
  }
  return false;
}

const Verdict& Grid::solve(const std::string& board) {
  if (const auto known = solved_.find(board); known != solved_.end()) return known->second;
  if (hasLine(board, 'X') || hasLine(board, 'O')) {
    return solved_[board] = {rules_.misere ? 1 : -1, 0, {}};
  }
  Verdict verdict;
  const char mover = sideToMove(board);
  std::string next = board;
  for (const int cell : emptyCells(board)) {
    next[cell] = mover;
    const Verdict& reply = solve(next);
    next[cell] = '-';
    const int value = -reply.value;
    const int plies = reply.plies + 1;
    const bool betterTimed = value > 0 ? plies < verdict.plies : plies > verdict.plies;
    if (verdict.best.empty() || value > verdict.value || (value == verdict.value && betterTimed)) {
      verdict = {value, plies, {}};
    }
    if (value == verdict.value && plies == verdict.plies) verdict.best.push_back(cell);
  }
  return solved_[board] = std::move(verdict);
}

const std::unordered_map<std::string, Verdict>& Grid::all() {
  solve(std::string(rules_.rows * rules_.columns, '-'));
  return solved_;
}

bool Grid::accepts(const std::string& board, int move) {
  const auto found = all().find(board);
  return found == solved_.end() ? move == -1 : found->second.allows(move);
}

}  // namespace oracle
