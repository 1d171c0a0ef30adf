// The search on 128-bit vectors: SSSE3, NEON, or WebAssembly's SIMD.
#include "search/prover_headers.hpp"

#if defined(__GNUC__) && defined(__x86_64__)
#define TTT_SSSE3
#include <tmmintrin.h>
#elif defined(__GNUC__) && defined(__aarch64__) && defined(__AARCH64EL__)
#define TTT_NEON
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#else
#define TTT_NO_VECTORS
#endif

bool ttt::cube::runsVectors() {
#if defined(TTT_SSSE3)
  __builtin_cpu_init();
  return __builtin_cpu_supports("ssse3") && __builtin_cpu_supports("popcnt");
#elif defined(TTT_NO_VECTORS)
  return false;
#else
  return true;
#endif
}

#ifdef TTT_NO_VECTORS

void ttt::cube::proveWithVectors(Claim& claim, const Stop& stop) { provePortably(claim, stop); }

#else

// Not every x86-64 has these, so from here on they are allowed whatever the build's flags are.
#if defined(TTT_SSSE3) && defined(__clang__)
#pragma clang attribute push(__attribute__((target("ssse3,popcnt"))), apply_to = function)
#elif defined(TTT_SSSE3)
#pragma GCC push_options
#pragma GCC target("ssse3,popcnt")
#endif

#include "search/prover.hpp"
#include "search/vector_cpu.hpp"

namespace ttt::cube {
namespace {

// shuffle: each lane is the byte at its index, or 0 if that is negative.
// topBits: bit i is set if lane i is -1, and not if it is 0.
// timesSigns: lane by lane, where each sign is 1 or -1.
// greater: lane by lane, for bytes that are not negative.
// lesser: lane by lane.
struct InstructionSet {
#if defined(TTT_SSSE3)
  static Vector shuffle(Vector bytes, Vector indices) {
    return Vector(_mm_shuffle_epi8(__m128i(bytes), __m128i(indices)));
  }
  static Cells topBits(Vector lanes) {
    return static_cast<Cells>(_mm_movemask_epi8(__m128i(lanes)));
  }
  static Vector timesSigns(Vector a, Vector signs) {
    return Vector(_mm_sign_epi8(__m128i(a), __m128i(signs)));
  }
  static Vector greater(Vector a, Vector b) { return Vector(_mm_max_epu8(__m128i(a), __m128i(b))); }
  static TwoCodes lesser(TwoCodes a, TwoCodes b) { return _mm_min_pd(a, b); }
#elif defined(TTT_NEON)
  static Vector shuffle(Vector bytes, Vector indices) {
    return Vector(vqtbl1q_u8(uint8x16_t(bytes), uint8x16_t(indices)));
  }
  static Cells topBits(Vector lanes) {
    constexpr Vector kOwnBit{1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
    const auto bits = uint8x16_t(lanes & kOwnBit);
    return Cells{vaddv_u8(vget_low_u8(bits))} | Cells{vaddv_u8(vget_high_u8(bits))} << 8U;
  }
  static Vector timesSigns(Vector a, Vector signs) { return a * signs; }
  static Vector greater(Vector a, Vector b) {
    return Vector(vmaxq_u8(uint8x16_t(a), uint8x16_t(b)));
  }
  static TwoCodes lesser(TwoCodes a, TwoCodes b) {
    return TwoCodes(vminq_f64(float64x2_t(a), float64x2_t(b)));
  }
#else
  static Vector shuffle(Vector bytes, Vector indices) {
    return Vector(wasm_i8x16_swizzle(v128_t(bytes), v128_t(indices)));
  }
  static Cells topBits(Vector lanes) { return wasm_i8x16_bitmask(v128_t(lanes)); }
  static Vector timesSigns(Vector a, Vector signs) { return (a ^ (signs < 0)) - (signs < 0); }
  static Vector greater(Vector a, Vector b) { return Vector(wasm_u8x16_max(v128_t(a), v128_t(b))); }
  static TwoCodes lesser(TwoCodes a, TwoCodes b) {
    return TwoCodes(wasm_f64x2_pmin(v128_t(a), v128_t(b)));
  }
#endif
};

void runVectorProver(Claim& claim, const Stop& stop) {
  Prover<VectorCpu<InstructionSet> >(claim, stop).run();
}

}  // namespace
}  // namespace ttt::cube

#if defined(TTT_SSSE3) && defined(__clang__)
#pragma clang attribute pop
#elif defined(TTT_SSSE3)
#pragma GCC pop_options
#endif

void ttt::cube::proveWithVectors(Claim& claim, const Stop& stop) { runVectorProver(claim, stop); }

#endif
