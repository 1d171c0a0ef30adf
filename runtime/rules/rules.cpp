#include "ttt/rules.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace ttt {
namespace {

using Point = std::array<int, 3>;  // layer, row, column

int cellAt(const Point& point, const Rules& rules) {
  return (point[0] * rules.rows + point[1]) * rules.columns + point[2];
}

// Nothing if it would leave the board.
Cells lineFrom(int start, const Point& step, const Rules& rules) {
  const Point size{rules.layers, rules.rows, rules.columns};
  Point point = rules.coordinatesOf(start);
  Cells line = 0;
  for (int i = 0; i < rules.inARow; ++i) {
    const int cell = cellAt(point, rules);
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
      if (point[axis] < 0 || point[axis] >= size[axis]) return 0;
      point[axis] += step[axis];
    }
    line |= Cells{1} << cell;
  }
  return line;
}

}  // namespace

std::vector<int> membersOf(Cells cells) {
  std::vector<int> members;
  for (; cells != 0; cells &= cells - 1) members.push_back(std::countr_zero(cells));
  return members;
}

void Rules::validate(int mostCells) const {
  const int longest = std::max({layers, rows, columns});
  if (std::min({layers, rows, columns}) < 1 || longest > mostCells || cells() > mostCells) {
    throw std::invalid_argument("a board of " + shape() + " is outside the limit of 1 to " +
                                std::to_string(mostCells) + " cells");
  }
  if (inARow < 1 || inARow > longest) {
    throw std::invalid_argument("a line of " + std::to_string(inARow) + " fits nowhere on " +
                                shape() + ": its length can be 1 to " + std::to_string(longest));
  }
  if (first == Mark::Empty) throw std::invalid_argument("X or O must move first");
}

std::vector<Cells> Rules::lines() const {
  std::vector<Point> steps{{0, 0, 1}, {0, 1, 0}, {0, 1, 1}, {0, 1, -1}};
  for (int i = 0; i < 9; ++i) steps.push_back({1, i / 3 - 1, i % 3 - 1});
  if (inARow == 1) steps.resize(1);  // A single cell has no direction.
  std::vector<Cells> found;
  for (const Point& step : steps) {
    for (int start = 0; start < cells(); ++start) {
      if (const Cells line = lineFrom(start, step, *this)) found.push_back(line);
    }
  }
  return found;
}

std::vector<Permutation> Rules::symmetries() const {
  const Point size{layers, rows, columns};
  const int fixedAxes = hasLayers() ? 0 : 1;
  std::vector<Permutation> all;
  Point axes{0, 1, 2};
  do {
    if (Point{size[axes[0]], size[axes[1]], size[axes[2]]} != size) continue;
    for (int reversed = 0; reversed < 8 >> fixedAxes; ++reversed) {
      Permutation& source = all.emplace_back();
      for (int cell = 0; cell < cells(); ++cell) {
        Point point = coordinatesOf(cell);
        for (int axis = 0; axis < 3; ++axis) {
          if ((reversed & 4 >> axis) != 0) point[axis] = size[axis] - 1 - point[axis];
        }
        source.push_back(cellAt({point[axes[0]], point[axes[1]], point[axes[2]]}, *this));
      }
    }
  } while (std::next_permutation(axes.begin() + fixedAxes, axes.end()));
  return all;
}

std::string Rules::describe() const {
  constexpr std::array kEndings{"wins", "loses (misere)", "scores"};
  return shape() + (hasLayers() ? ", " : " (rows x columns), ") + std::to_string(inARow) +
         " in a row " + kEndings[static_cast<std::size_t>(ending)];
}

std::string Rules::shape() const {
  return (hasLayers() ? std::to_string(layers) + 'x' : "") + std::to_string(rows) + 'x' +
         std::to_string(columns);
}

}  // namespace ttt
