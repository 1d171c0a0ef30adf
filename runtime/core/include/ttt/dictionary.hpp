#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "ttt/board.hpp"

namespace ttt {

/// The shape of generated table that this runtime reads. It is not the release version.
inline constexpr int kTableFormat = 1;

namespace detail {

// std::popcount is a library call unless the consumer's flags promise the instruction.
inline constexpr auto kBitsInByte = [] {
  std::array<std::uint8_t, 256> counts{};
  for (std::size_t byte = 1; byte < counts.size(); ++byte) {
    counts[byte] = static_cast<std::uint8_t>(counts[byte / 2] + byte % 2);
  }
  return counts;
}();

}  // namespace detail

/// Board to best move, over the sorted array of a header that `ttt-gen` wrote.
template <class Table>
class BasicDictionary {
  static_assert(Table::kFormat == kTableFormat,
                "this table has another format: generate it with this release's ttt-gen");
  static_assert(Table::kRows == 3 && Table::kColumns == 3 && Table::kInARow == 3 && !Table::kMisere,
                "this table was made for other rules: the runtime plays 3x3, three in a row");

 public:
  using Entry = typename Table::Entry;

  /// The entry of a position with a move to make, or end() for any other code.
  constexpr const Entry* find(BoardCode code) const {
    const std::size_t blockNumber = code / 16U;
    if (blockNumber >= std::size(Table::kIndex)) return end();
    const auto& block = Table::kIndex[blockNumber];
    const unsigned bit = 1U << (code % 16U);
    if ((block.present & bit) == 0) return end();
    const unsigned lower = block.present & (bit - 1);
    return &Table::kEntries[block.before + detail::kBitsInByte[lower & 0xFFU] +
                            detail::kBitsInByte[lower >> 8U]];
  }

  constexpr const Entry* find(const Board& board) const { return find(board.code()); }

  /// The best cell, or -1 if the board is finished or unreachable.
  constexpr int getBestMove(const Board& board) const {
    const Entry* entry = find(board);
    return entry == end() ? -1 : entry->move;
  }

  constexpr const Entry* begin() const { return Table::kEntries; }
  constexpr const Entry* end() const { return begin() + size(); }
  constexpr std::size_t size() const { return std::size(Table::kEntries); }
};

}  // namespace ttt
