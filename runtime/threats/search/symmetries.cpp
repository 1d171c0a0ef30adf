#include "search/symmetries.hpp"

#include <algorithm>

namespace ttt::threats {
namespace {

// Along a line of 4x4x4 each coordinate is fixed, counts up or counts down. So lines also stay
// lines if all three are renumbered alike, in a way that keeps 0 opposite 3 and 1 opposite 2. That
// makes 192 symmetries of the 48 rotations and reflections.
std::vector<Permutation> symmetriesOf(const Rules& rules) {
  const std::vector<Permutation> rigid = rules.symmetries();
  std::vector<Permutation> all = rigid;
  if (rules.openedBy(Mark::X) != Rules::largeCube()) return all;
  for (const auto& to : {std::array{1, 0, 3, 2}, std::array{0, 2, 1, 3}, std::array{1, 3, 0, 2}}) {
    for (const Permutation& source : rigid) {
      for (int& cell : all.emplace_back(source)) {
        cell = 16 * to[cell / 16] + 4 * to[cell / 4 % 4] + to[cell % 4];
      }
    }
  }
  return all;
}

}  // namespace

Symmetries::Symmetries(const Rules& rules) : sources_(symmetriesOf(rules)) {
  for (const Permutation& source : sources_) {
    for (int cell = 0; cell < rules.cells(); ++cell) {
      imagesOfCell_[source[cell]].push_back(only(cell));
    }
  }
}

Symmetries::Image Symmetries::standardImage(const Board& board) const {
  const auto movers = imagesOf(board.mover);
  const Cells mover = *std::min_element(movers.begin(), movers.begin() + sources_.size());
  Cells waiter = ~Cells{0};
  std::size_t chosen = 0;
  for (std::size_t symmetry = 0; symmetry < sources_.size(); ++symmetry) {
    if (movers[symmetry] != mover) continue;
    if (const Cells image = imageOf(board.waiter, symmetry); image < waiter) {
      waiter = image;
      chosen = symmetry;
    }
  }
  const Cells all = board.mover | board.waiter | board.empty;
  return {{mover, waiter, all ^ mover ^ waiter}, sources_[chosen]};
}

Cells Symmetries::distinct(const Board& board, Cells cells) const {
  const auto movers = imagesOf(board.mover);
  for (std::size_t symmetry = 1; symmetry < sources_.size(); ++symmetry) {
    if (movers[symmetry] != board.mover) continue;
    if (imageOf(board.waiter, symmetry) != board.waiter) continue;
    for (const int cell : Members(cells)) {
      if ((imagesOfCell_[cell][symmetry] & cells & (only(cell) - 1)) != 0) cells ^= only(cell);
    }
  }
  return cells;
}

std::array<Cells, Symmetries::kMost> Symmetries::imagesOf(Cells cells) const {
  std::array<Cells, kMost> images{};
  for (const int cell : Members(cells)) {
    const std::vector<Cells>& ofCell = imagesOfCell_[cell];
    for (std::size_t at = 0; at < ofCell.size(); ++at) images[at] |= ofCell[at];
  }
  return images;
}

Cells Symmetries::imageOf(Cells cells, std::size_t symmetry) const {
  Cells image = 0;
  for (const int cell : Members(cells)) image |= imagesOfCell_[cell][symmetry];
  return image;
}

}  // namespace ttt::threats
