#pragma once

// Each compiler extension that speeds the search up, and what standard C++ does in its place.

#if defined(__GNUC__)
#define TTT_PREFETCH(address) __builtin_prefetch(address)
#define TTT_UNROLL _Pragma("GCC unroll 8")
#else
#define TTT_PREFETCH(address) static_cast<void>(address)
#define TTT_UNROLL
#endif

// On Windows, GCC spills 32-byte registers to a stack that it aligns to only 16. That is safe only
// if the assembler makes every vector move an unaligned one, which CMakeLists.txt asks of it.
#if defined(__GNUC__) && defined(__x86_64__) && \
    (defined(TTT_UNALIGNED_VECTOR_MOVES) || !(defined(_WIN32) || defined(__CYGWIN__)))
#define TTT_HAS_AVX2_TARGET
#endif
