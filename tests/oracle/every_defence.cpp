#include "oracle/every_defence.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <random>
#include <set>
#include <utility>

namespace oracle {
namespace {

using Place = std::array<int, 3>;           // layer, row and column
using Sides = std::pair<CellSet, CellSet>;  // the opener's cells, and the defender's

CellSet only(int cell) { return CellSet{1} << cell; }

Place placeOf(const LineGame& game, int cell) {
  return {cell / game.columns / game.rows, cell / game.columns % game.rows, cell % game.columns};
}

// It is -1 off the board.
int cellAt(const LineGame& game, const Place& place) {
  const auto [layer, row, column] = place;
  const bool isOnBoard = layer >= 0 && layer < game.layers && row >= 0 && row < game.rows &&
                         column >= 0 && column < game.columns;
  return isOnBoard ? (layer * game.rows + row) * game.columns + column : -1;
}

CellSet imageOf(CellSet cells, const std::vector<int>& newPlaces) {
  CellSet image = 0;
  for (; cells != 0; cells &= cells - 1) image |= only(newPlaces[std::countr_zero(cells)]);
  return image;
}

// Reorders the axes, renumbers the places along all of them alike, and reverses some.
std::vector<int> rearranged(const LineGame& game, const Place& axes,
                            const std::vector<int>& numbers, int reversed) {
  const Place sizes{game.layers, game.rows, game.columns};
  std::vector<int> newPlaces;
  for (int cell = 0; cell < game.cells(); ++cell) {
    Place place{};
    for (int axis = 0; axis < 3; ++axis) {
      const int number = numbers[placeOf(game, cell)[axes[axis]]];
      place[axis] = (reversed >> axis & 1) != 0 ? sizes[axis] - 1 - number : number;
    }
    newPlaces.push_back(cellAt(game, place));
  }
  return newPlaces;
}

class Walker {
 public:
  Walker(const LineGame& game, const Opener& opener, const Walk& walk)
      : opener_(opener),
        walk_(walk),
        cells_(game.cells()),
        lines_(game.lines()),
        symmetries_(game.symmetries()) {}

  WalkReport run() {
    openerWins(0, 0);
    return report_;
  }

 private:
  bool fail(const std::string& fault) {
    report_.fault = fault;
    report_.game = played_;
    return false;
  }

  CellSet emptyCells(CellSet taken) const { return ~taken & ~CellSet{0} >> (64 - cells_); }

  // The empty cells that would complete a line of `marks`.
  CellSet winningCells(CellSet marks, CellSet blocked) const {
    CellSet cells = 0;
    for (const CellSet line : lines_) {
      const CellSet missing = line & ~marks;
      if ((missing & (missing - 1)) == 0) cells |= missing;
    }
    return cells & ~blocked;
  }

  // It is 0 if the opener names no empty cell.
  CellSet ask(CellSet own, CellSet defenders) {
    ++report_.questions;
    const int cell = opener_(own, defenders);
    return cell >= 0 && cell < cells_ ? only(cell) & ~(own | defenders) : 0;
  }

  bool openerWins(CellSet own, CellSet defenders) {
    if (emptyCells(own | defenders) == 0) return fail("a tie");
    const CellSet move = ask(own, defenders);
    if (move == 0) return fail("the opener names no empty cell");
    played_.push_back(std::countr_zero(move));
    report_.longestGame = std::max(report_.longestGame, static_cast<int>(played_.size()));
    const CellSet winning = winningCells(own, defenders);
    if ((move & winning) == 0) {
      if (walk_.trustsWinInOne && winning != 0) return fail("the opener misses a win in one");
      if (!defenderLoses(own | move, defenders, move)) return false;
    }
    played_.pop_back();
    return true;
  }

  bool defenderLoses(CellSet own, CellSet defenders, CellSet lastMove) {
    CellSet replies = emptyCells(own | defenders);
    if (replies == 0) return fail("a tie");
    if (const CellSet winning = winningCells(defenders, own); winning != 0) {
      played_.push_back(std::countr_zero(winning));
      return fail("the defender wins");
    }
    const CellSet threats = winningCells(own, defenders);
    const bool testsImage = walk_.trustsSymmetry && (threats == 0 || random_() % 16 == 0);
    if (testsImage && !answersAnImageAlike(own, defenders, lastMove)) {
      return fail("the opener answers an image of the position with another move");
    }
    if (threats == 0) {
      // A position that is met again was won, as the first fault ends the walk. But before the
      // defender's second move only a part of it was walked.
      const bool isWhole = walk_.parts == 1 || std::popcount(defenders) >= 2;
      if (isWhole && !walked_.insert(keyOf(own, defenders)).second) return true;
      ++report_.quietPositions;
    } else if (walk_.trustsWinInOne) {
      replies = only(std::countr_zero(threats)) | anyOf(replies);
    }
    for (; replies != 0; replies &= replies - 1) {
      const int reply = std::countr_zero(replies);
      if (played_.size() == 3 && (played_[1] * 67U + reply) % walk_.parts != walk_.part) continue;
      played_.push_back(reply);
      if (!openerWins(own, defenders | only(reply))) return false;
      played_.pop_back();
    }
    return true;
  }

  CellSet anyOf(CellSet cells) {
    for (auto skips = random_() % std::popcount(cells); skips > 0; --skips) cells &= cells - 1;
    return only(std::countr_zero(cells));
  }

  Sides keyOf(CellSet own, CellSet defenders) const {
    Sides lowest{own, defenders};
    if (!walk_.trustsSymmetry) return lowest;
    for (const auto& symmetry : symmetries_) {
      lowest = std::min(lowest, {imageOf(own, symmetry), imageOf(defenders, symmetry)});
    }
    return lowest;
  }

  bool answersAnImageAlike(CellSet own, CellSet defenders, CellSet lastMove) {
    const auto& symmetry = symmetries_[random_() % symmetries_.size()];
    const Sides image{imageOf(own & ~lastMove, symmetry), imageOf(defenders, symmetry)};
    const CellSet answer = ask(image.first, image.second);
    return keyOf(image.first | answer, image.second) == keyOf(own, defenders);
  }

  const Opener& opener_;
  Walk walk_;
  int cells_;
  std::vector<CellSet> lines_;
  std::vector<std::vector<int>> symmetries_;
  std::set<Sides> walked_;
  std::vector<int> played_;
  std::minstd_rand random_{1};
  WalkReport report_;
};

}  // namespace

std::vector<CellSet> LineGame::lines() const {
  std::set<CellSet> found;
  for (int start = 0; start < cells(); ++start) {
    for (int direction = 0; direction < 27; ++direction) {
      const Place step{direction / 9 - 1, direction / 3 % 3 - 1, direction % 3 - 1};
      Place place = placeOf(*this, start);
      CellSet line = 0;
      for (int i = 0; i < inARow && cellAt(*this, place) >= 0; ++i) {
        line |= only(cellAt(*this, place));
        for (int axis = 0; axis < 3; ++axis) place[axis] += step[axis];
      }
      if (std::popcount(line) == inARow) found.insert(line);
    }
  }
  return {found.begin(), found.end()};
}

// It tries more than can work, and keeps only those that it sees take every line to a line.
std::vector<std::vector<int>> LineGame::symmetries() const {
  const std::vector<CellSet> all = lines();
  std::vector<int> everyCell(cells());
  std::iota(everyCell.begin(), everyCell.end(), 0);
  const auto keepsLines = [&](const std::vector<int>& newPlaces) {
    return std::is_permutation(newPlaces.begin(), newPlaces.end(), everyCell.begin()) &&
           std::all_of(all.begin(), all.end(), [&](CellSet line) {
             return std::binary_search(all.begin(), all.end(), imageOf(line, newPlaces));
           });
  };
  std::set<std::vector<int>> found;
  std::vector<int> numbers(everyCell.begin(),
                           everyCell.begin() + std::max({layers, rows, columns}));
  Place axes{0, 1, 2};
  do {
    do {
      for (int reversed = 0; reversed < 8; ++reversed) {
        const std::vector<int> newPlaces = rearranged(*this, axes, numbers, reversed);
        if (keepsLines(newPlaces)) found.insert(newPlaces);
      }
    } while (std::next_permutation(axes.begin(), axes.end()));
  } while (layers > 1 && std::next_permutation(numbers.begin(), numbers.end()));
  return {found.begin(), found.end()};
}

std::string WalkReport::text() const {
  std::string text = fault.empty() ? "every game is won" : fault + " after the moves";
  for (const int cell : game) text += ' ' + std::to_string(cell);
  return text + "; " + std::to_string(questions) + " questions, " + std::to_string(quietPositions) +
         " quiet positions, at most " + std::to_string(longestGame) + " plies";
}

WalkReport playEveryDefence(const LineGame& game, const Opener& opener, const Walk& walk) {
  return Walker(game, opener, walk).run();
}

}  // namespace oracle
