#include "search/symmetries.hpp"

#include <tuple>

#include "ttt/random.hpp"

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

Symmetries::Symmetries(const Rules& rules) : targets_(symmetriesOf(rules)) {
  for (std::size_t symmetry = 0; symmetry < targets_.size(); ++symmetry) {
    for (int cell = 0; cell < rules.cells(); ++cell) {
      const std::uint64_t hash = Random(targets_[symmetry][cell]).next();
      hashesOfCell_[cell][symmetry] = static_cast<std::int16_t>(hash);
    }
  }
}

// Of the images with the least hash, the one with the least sets.
Symmetries::Image Symmetries::standardImage(const Board& board) const {
  const Hashes hashes = hashesOf(board.mover);
  std::int16_t least = hashes[0];
  for (std::size_t at = 0; at < targets_.size(); ++at) least = std::min(least, hashes[at]);
  Board best{~Cells{0}};
  std::size_t chosen = 0;
  for (std::size_t symmetry = 0; symmetry < targets_.size(); ++symmetry) {
    if (hashes[symmetry] != least) continue;
    const Board image = imageOf(board, symmetry);
    if (std::tie(image.mover, image.waiter) < std::tie(best.mover, best.waiter)) {
      best = image;
      chosen = symmetry;
    }
  }
  return {best, targets_[chosen]};
}

Cells Symmetries::distinct(const Board& board, Cells cells) const {
  if (atMostOne(cells)) return cells;
  const Hashes hashes = hashesOf(board.mover);
  if (std::count(hashes.begin(), hashes.end(), hashes[0]) == 1) return cells;
  for (std::size_t symmetry = 1; symmetry < targets_.size(); ++symmetry) {
    if (hashes[symmetry] != hashes[0] || imageOf(board, symmetry) != board) continue;
    for (const int cell : Members(cells)) {
      const int twin = targets_[symmetry][cell];
      if (twin < cell && (cells & only(twin)) != 0) cells ^= only(cell);
    }
  }
  return cells;
}

Symmetries::Hashes Symmetries::hashesOf(Cells cells) const {
  Hashes hashes{};
  for (const int cell : Members(cells)) {
    for (std::size_t at = 0; at < hashes.size(); ++at) hashes[at] ^= hashesOfCell_[cell][at];
  }
  return hashes;
}

Board Symmetries::imageOf(const Board& board, std::size_t symmetry) const {
  Board image;
  for (const int cell : Members(board.mover)) image.mover |= only(targets_[symmetry][cell]);
  for (const int cell : Members(board.waiter)) image.waiter |= only(targets_[symmetry][cell]);
  image.empty = (board.mover | board.waiter | board.empty) ^ image.mover ^ image.waiter;
  return image;
}

}  // namespace ttt::threats
