#ifndef TTT_DICTIONARY_HPP_INCLUDED
#define TTT_DICTIONARY_HPP_INCLUDED
#include "ttt/detail/hide_macros.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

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

inline constexpr std::uint32_t kCodes = 19'683;

// Any character but a mark's is a digit so large that the sum is past every code.
inline constexpr auto kDigitOfCharacter = [] {
  std::array<std::uint16_t, 256> digits{};
  for (auto& digit : digits) digit = kCodes;
  for (const Mark mark : {Mark::Empty, Mark::X, Mark::O}) {
    digits[static_cast<unsigned char>(toChar(mark))] = static_cast<std::uint16_t>(mark);
  }
  digits['.'] = digits['-'];
  return digits;
}();

/// The code of a board's text, or kCodes if it is malformed. It has no branch on a character.
constexpr BoardCode codeOfText(std::string_view text) {
  if (text.size() != Board::kCells) return kCodes;
  const auto digit = [text](std::size_t cell) -> std::uint32_t {
    return kDigitOfCharacter[static_cast<unsigned char>(text[cell])];
  };
  const auto row = [digit](std::size_t at) {
    return digit(at) + 3 * digit(at + 1) + 9 * digit(at + 2);
  };
  const std::uint32_t code = row(0) + 27 * row(3) + 729 * row(6);
  return static_cast<BoardCode>(code < kCodes ? code : kCodes);
}

}  // namespace detail

/// Finds a board's best move in the sorted array that `ttt-gen` wrote.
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

#include "ttt/detail/restore_macros.hpp"
#endif
