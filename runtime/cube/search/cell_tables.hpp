#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "ttt/cube/geometry.hpp"

// Tables that let the search update all 27 cells at once after a move. Each cell has one byte, or
// lane, of a vector register.
namespace ttt::cube {

/// A signed byte for each cell, and five spare ones.
struct alignas(32) Bytes : std::array<std::int8_t, 32> {};

/// A position's base-3 code under each symmetry. Doubles hold them exactly, and unlike 64-bit
/// integers they have a vector minimum everywhere.
struct alignas(32) Codes : std::array<double, kSymmetries.size()> {};

/// A spare lane, which never holds a mark.
inline constexpr int kNoCell = 31;

/// [a][b]: the third cell of the line through a and b, or kNoCell.
inline constexpr auto kThirdCell = [] {
  std::array<Bytes, kCells> third{};
  for (Bytes& row : third) row.fill(kNoCell);
  for (const Cells line : kLines) {
    for (Cells as = line; as != 0; as &= as - 1) {
      const int a = std::countr_zero(as);
      for (Cells bs = line ^ bit(a); bs != 0; bs &= bs - 1) {
        const int b = std::countr_zero(bs);
        third[a][b] = static_cast<std::int8_t>(std::countr_zero(line ^ bit(a) ^ bit(b)));
      }
    }
  }
  return third;
}();

/// [cell]: -1 in that cell's lane.
inline constexpr auto kWaiterOn = [] {
  std::array<Bytes, kCells> lanes{};
  for (int cell = 0; cell < kCells; ++cell) lanes[cell][cell] = -1;
  return lanes;
}();

/// [cell]: what a mark adds to each code, where `digit` is 1 for X and 2 for O.
constexpr std::array<Codes, kCells> codeStepsOf(double digit) {
  double worth[kCells]{digit};
  for (int cell = 1; cell < kCells; ++cell) worth[cell] = 3 * worth[cell - 1];
  std::array<Codes, kCells> steps{};
  for (std::size_t s = 0; s < kSymmetries.size(); ++s) {
    const std::uint8_t* const images = kSymmetries[s].data();
    for (int cell = 0; cell < kCells; ++cell) steps[cell][s] = worth[images[cell]];
  }
  return steps;
}

// Two constants, as each may take only so many steps to work out.
inline constexpr auto kCodeStepsOfO = codeStepsOf(2);
inline constexpr auto kCodeStepsOfX = codeStepsOf(1);

/// [X is to move][cell]: what the move adds to each code.
inline constexpr std::array kCodeSteps{kCodeStepsOfO, kCodeStepsOfX};

}  // namespace ttt::cube
