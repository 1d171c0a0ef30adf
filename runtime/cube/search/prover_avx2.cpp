#include "search/prover_headers.hpp"

#ifdef TTT_HAS_AVX2_TARGET

#include <immintrin.h>

bool ttt::cube::runsAvx2Well() {
  __builtin_cpu_init();
  const bool hasSlowPext = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt") && !hasSlowPext;
}

// From here on the code may use these extensions, whatever the build's flags are.
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "search/prover.hpp"

namespace ttt::cube {
namespace {

// PortableCpu says what each operation means.
struct Avx2Cpu {
  struct Lanes {
    __m256i bytes;
  };

  static Lanes load(const Bytes& bytes) {
    return {_mm256_load_si256(reinterpret_cast<const __m256i*>(bytes.data()))};
  }
  static void store(Bytes& bytes, const Lanes& lanes) {
    _mm256_store_si256(reinterpret_cast<__m256i*>(bytes.data()), lanes.bytes);
  }
  static Lanes broadcast(int value) { return {_mm256_set1_epi8(static_cast<char>(value))}; }
  static Lanes add(const Lanes& a, const Lanes& b) { return {_mm256_add_epi8(a.bytes, b.bytes)}; }
  static Lanes subtract(const Lanes& a, const Lanes& b) {
    return {_mm256_sub_epi8(a.bytes, b.bytes)};
  }
  static Lanes timesSigns(std::int8_t value, const Bytes& signs) {
    return {_mm256_sign_epi8(broadcast(value).bytes, load(signs).bytes)};
  }

  // A shuffle reads within one half, so shuffle both halves and let bit 4 of the index choose.
  static Lanes gather(const Lanes& lanes, const Bytes& from) {
    const __m256i indices = load(from).bytes;
    const __m256i low = _mm256_shuffle_epi8(_mm256_permute4x64_epi64(lanes.bytes, 0x44), indices);
    const __m256i high = _mm256_shuffle_epi8(_mm256_permute4x64_epi64(lanes.bytes, 0xEE), indices);
    return {_mm256_blendv_epi8(low, high, _mm256_slli_epi16(indices, 3))};
  }

  static Cells atLeast(const Lanes& lanes, int least) {
    return ~static_cast<Cells>(
        _mm256_movemask_epi8(_mm256_cmpgt_epi8(broadcast(least).bytes, lanes.bytes)));
  }

  // There is a horizontal minimum, of words, but no maximum: so it works on complements.
  static int greatestAmong(const Lanes& lanes, Cells cells) {
    const __m256i ownByte = _mm256_shuffle_epi8(
        _mm256_set1_epi32(static_cast<int>(cells)),
        _mm256_setr_epi64x(0, 0x0101010101010101, 0x0202020202020202, 0x0303030303030303));
    const __m256i ownBit = ownByte & _mm256_set1_epi64x(static_cast<long long>(0x8040201008040201));
    const __m256i complements = ~lanes.bytes | _mm256_cmpeq_epi8(ownBit, _mm256_setzero_si256());
    __m128i lowest =
        _mm_min_epu8(_mm256_castsi256_si128(complements), _mm256_extracti128_si256(complements, 1));
    lowest = _mm_minpos_epu16(_mm_min_epu8(lowest, _mm_srli_epi16(lowest, 8)));
    const int ties =
        _mm256_movemask_epi8(_mm256_cmpeq_epi8(complements, _mm256_broadcastb_epi8(lowest)));
    return std::countr_zero(static_cast<Cells>(ties) & cells);
  }

  static Key lowestSum(const Codes& codes, const Codes& step) {
    __m256d lowest = _mm256_load_pd(codes.data()) + _mm256_load_pd(step.data());
    for (std::size_t s = 4; s < codes.size(); s += 4) {
      lowest = _mm256_min_pd(lowest, _mm256_load_pd(&codes[s]) + _mm256_load_pd(&step[s]));
    }
    const __m128d two =
        _mm_min_pd(_mm256_castpd256_pd128(lowest), _mm256_extractf128_pd(lowest, 1));
    return static_cast<Key>(_mm_cvttsd_si64(_mm_min_sd(two, _mm_unpackhi_pd(two, two))));
  }

  static std::uint64_t extract(std::uint64_t bits, const BitExtraction& how) {
    return _pext_u64(bits, how.mask());
  }

  static ReplySets afterEachReply(const EndingTables& tables, std::uint64_t outcomes) {
    ReplySets sets;
    TTT_UNROLL
    for (std::size_t reply = 0; reply < sets.size(); ++reply)
      sets[reply] = static_cast<std::uint32_t>(extract(outcomes, tables.afterReply[reply]));
    return sets;
  }
};

void runProver(Claim& claim, const Stop& stop) { Prover<Avx2Cpu>(claim, stop).run(); }

}  // namespace
}  // namespace ttt::cube

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

void ttt::cube::proveWithAvx2(Claim& claim, const Stop& stop) { runProver(claim, stop); }

#else

bool ttt::cube::runsAvx2Well() { return false; }
void ttt::cube::proveWithAvx2(Claim& claim, const Stop& stop) { provePortably(claim, stop); }

#endif
