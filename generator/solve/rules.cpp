#include "solve/rules.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace ttt::gen {

void Rules::validate() const {
  const std::string board = std::to_string(rows) + 'x' + std::to_string(columns);
  if (rows < 1 || columns < 1 || rows > kMostCells || columns > kMostCells ||
      cells() > kMostCells) {
    throw std::invalid_argument("a " + board + " board is outside the limit of 1 to " +
                                std::to_string(kMostCells) + " cells");
  }
  const int longest = std::max(rows, columns);
  if (inARow < 1 || inARow > longest) {
    throw std::invalid_argument("a line of " + std::to_string(inARow) + " fits nowhere on a " +
                                board + " board: --in-a-row can be 1 to " +
                                std::to_string(longest));
  }
}

std::vector<Cells> Rules::lines() const {
  constexpr std::array<std::pair<int, int>, 4> kDirections{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};
  std::vector<Cells> found;
  for (const auto& [down, across] : kDirections) {
    for (int start = 0; start < cells(); ++start) {
      const int lastRow = start / columns + down * (inARow - 1);
      const int lastColumn = start % columns + across * (inARow - 1);
      if (lastRow >= rows || lastColumn < 0 || lastColumn >= columns) continue;
      Cells line = 0;
      for (int step = 0; step < inARow; ++step) {
        line |= Cells{1} << (start + step * (down * columns + across));
      }
      found.push_back(line);
    }
  }
  return found;
}

std::string Rules::describe() const {
  return std::to_string(rows) + 'x' + std::to_string(columns) + " (rows x columns), " +
         std::to_string(inARow) + " in a row " + (misere ? "loses (misere)" : "wins");
}

Position Position::decode(Code code) {
  Position position;
  for (Cells bit = 1; code != 0; code /= 3, bit <<= 1U) {
    position.x |= code % 3 == 1 ? bit : 0;
    position.o |= code % 3 == 2 ? bit : 0;
  }
  return position;
}

}  // namespace ttt::gen
