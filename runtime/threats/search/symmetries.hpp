#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/board.hpp"

namespace ttt::threats {

/// The ways to rearrange the cells that take every line to a line.
class Symmetries {
 public:
  explicit Symmetries(const Rules& rules);

  struct Image {
    Board board;
    const Permutation& target;  ///< Where each cell of the original is in the image.

    int cellFor(int original) const { return target[original]; }
    int originalOf(int cell) const {
      return static_cast<int>(std::find(target.begin(), target.end(), cell) - target.begin());
    }
  };

  /// The one image that stands for all of a board's images.
  Image standardImage(const Board& board) const;

  /// One of each group of `cells` that the board's own symmetries exchange.
  Cells distinct(const Board& board, Cells cells) const;

 private:
  /// A hash of a set's image under each symmetry. They are far cheaper than the images, and rule
  /// out nearly all that are not wanted.
  using Hashes = std::array<std::int16_t, 192>;

  Hashes hashesOf(Cells cells) const;
  Board imageOf(const Board& board, std::size_t symmetry) const;

  std::vector<Permutation> targets_;  ///< Where each symmetry takes each cell.
  std::array<Hashes, Rules::kMostCells> hashesOfCell_{};
};

}  // namespace ttt::threats
