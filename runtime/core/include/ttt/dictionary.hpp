#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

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

  /// The entry of a position with a move to make, or nothing for any other code.
  constexpr std::optional<Entry> find(BoardCode code) const {
    const std::size_t blockNumber = code / 16U;
    if (blockNumber >= std::size(Table::kIndex)) return std::nullopt;
    const auto& block = Table::kIndex[blockNumber];
    const unsigned bit = 1U << (code % 16U);
    if ((block.present & bit) == 0) return std::nullopt;
    const unsigned lower = block.present & (bit - 1);
    const Entry& entry = Table::kEntries[block.before + detail::kBitsInByte[lower & 0xFFU] +
                                         detail::kBitsInByte[lower >> 8U]];
    // Field by field: GCC passes a whole copy through the stack, which is several times slower.
    return Entry{entry.code, entry.move, entry.value, entry.plies};
  }

  constexpr std::optional<Entry> find(const Board& board) const { return find(board.code()); }

  /// The best cell, or -1 if the board is finished or unreachable.
  constexpr int getBestMove(const Board& board) const {
    const auto entry = find(board);
    return entry ? entry->move : -1;
  }

  constexpr const Entry* begin() const { return Table::kEntries; }
  constexpr const Entry* end() const { return begin() + size(); }
  constexpr std::size_t size() const { return std::size(Table::kEntries); }
};

}  // namespace ttt
