#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "search/board.hpp"

namespace ttt::threats {

/// The ways to rearrange the cells that take every line to a line.
class Symmetries {
 public:
  explicit Symmetries(const Rules& rules);

  struct Image {
    Board board;
    const Permutation& source;  ///< For each cell of the image, the cell that it shows.
  };

  /// The one image that stands for all of a board's images.
  Image standardImage(const Board& board) const;

  /// One of each group of `cells` that the board's own symmetries exchange.
  Cells distinct(const Board& board, Cells cells) const;

 private:
  static constexpr std::size_t kMost = 192;

  std::array<Cells, kMost> imagesOf(Cells cells) const;
  Cells imageOf(Cells cells, std::size_t symmetry) const;

  std::vector<Permutation> sources_;
  std::array<std::vector<Cells>, Rules::kMostCells> imagesOfCell_;
};

}  // namespace ttt::threats
