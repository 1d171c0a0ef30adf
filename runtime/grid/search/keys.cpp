#include "search/keys.hpp"

#include <algorithm>

namespace ttt::grid {

KeyMaker::KeyMaker(const Rules& rules) : misere_(rules.isMisere()), imagesOfByte_(kBytes) {
  const std::vector<Permutation> symmetries = rules.symmetries();
  for (std::size_t image = 0; image < Images().size(); ++image) {
    const Permutation& source = symmetries[image % symmetries.size()];
    for (const int half : {0, kMostCells}) {
      for (int cell = 0; cell < rules.cells(); ++cell) {
        const int from = half + source[cell];
        for (Key byte = 0; byte < 256; ++byte) {
          imagesOfByte_[from / 8][byte][image] |= (byte >> from % 8 & 1U) << (half + cell);
        }
      }
    }
  }
}

Key KeyMaker::keyOf(const Challenge& challenge) const {
  const SmallSet mover = challenge.mover.cells();
  const SmallSet waiter = challenge.waiter.cells();
  // An empty cell on no open line is a way to pass, which helps only in misere.
  const SmallSet empty = misere_ ? challenge.empty : challenge.empty & (mover | waiter);
  const Key plain = Key{mover | empty} << kMostCells | waiter | empty;
  Images images{};
  for (int byte = 0; byte < kBytes; ++byte) {
    const Images& part = imagesOfByte_[byte][plain >> 8 * byte & 255U];
    for (std::size_t image = 0; image < images.size(); ++image) images[image] |= part[image];
  }
  return 2 * *std::min_element(images.begin(), images.end()) + (challenge.moverIsLast() ? 1 : 0);
}

}  // namespace ttt::grid
