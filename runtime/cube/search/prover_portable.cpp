#include <cstring>

#include "search/prover.hpp"

namespace ttt::cube {
namespace {

// Plain loops, most of which compilers turn into SSE2 or NEON.
struct PortableCpu {
  using Lanes = Bytes;

  template <class Compute>
  static Lanes each(Compute compute) {
    Lanes result;
    for (std::size_t i = 0; i < result.size(); ++i)
      result[i] = static_cast<std::int8_t>(compute(i));
    return result;
  }

  static const Lanes& load(const Bytes& bytes) { return bytes; }
  static void store(Bytes& bytes, const Lanes& lanes) { bytes = lanes; }
  static Lanes broadcast(int value) {
    return each([&](std::size_t) { return value; });
  }
  static Lanes add(const Lanes& a, const Lanes& b) {
    return each([&](std::size_t i) { return a[i] + b[i]; });
  }
  static Lanes subtract(const Lanes& a, const Lanes& b) {
    return each([&](std::size_t i) { return a[i] - b[i]; });
  }
  static Lanes timesSigns(std::int8_t value, const Bytes& signs) {
    return each([&](std::size_t i) { return signs[i] < 0 ? -value : value; });
  }
  static Lanes gather(const Lanes& lanes, const Bytes& from) {
    return each([&](std::size_t i) { return lanes[from[i]]; });
  }

  /// Bit i: lane i is at least `least`.
  static Cells atLeast(const Lanes& lanes, int least) {
    const auto threshold = static_cast<std::int8_t>(least);
    const Lanes flags = each([&](std::size_t i) { return lanes[i] >= threshold ? 1 : 0; });
    std::array<std::uint64_t, 4> words{};
    std::memcpy(words.data(), flags.data(), sizeof(words));
    // The product brings the low bits of a word's bytes together in its top byte.
    constexpr std::uint64_t kCollect =
        std::endian::native == std::endian::little ? 0x0102040810204080U : 0x8040201008040201U;
    Cells bits = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
      bits |= static_cast<Cells>(words[i] * kCollect >> 56U) << 8 * i;
    }
    return bits;
  }

  /// The first of `cells`, which is not empty, whose lane is greatest.
  static int greatestAmong(const Lanes& lanes, Cells cells) {
    int best = 0;
    for (; cells != 0; cells &= cells - 1) {
      const int cell = std::countr_zero(cells);
      best = std::max(best, 32 * lanes[cell] + 31 - cell);
    }
    return 31 - best % 32;
  }

  static Key lowestSum(const Codes& codes, const Codes& step) {
    std::array<double, 4> lowest{};
    for (std::size_t s = 0; s < codes.size(); ++s) {
      const double code = codes[s] + step[s];
      lowest[s % 4] = s < 4 ? code : std::min(lowest[s % 4], code);
    }
    return static_cast<Key>(std::min({lowest[0], lowest[1], lowest[2], lowest[3]}));
  }

  static std::uint64_t extract(std::uint64_t bits, const BitExtraction& how) { return how(bits); }

  static ReplySets afterEachReply(const EndingTables& tables, std::uint64_t outcomes) {
    ReplySets sets{};
    for (const auto& piece : tables.repliesByPiece) {
      for (std::size_t reply = 0; reply < sets.size(); ++reply)
        sets[reply] |= piece[outcomes % piece.size()][reply];
      outcomes /= piece.size();
    }
    return sets;
  }
};

}  // namespace

void provePortably(Claim& claim, const Stop& stop) { Prover<PortableCpu>(claim, stop).run(); }

}  // namespace ttt::cube
