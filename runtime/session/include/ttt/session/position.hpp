#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ttt/board.hpp"
#include "ttt/cube/position.hpp"

namespace ttt::session {

enum class Variant : std::uint8_t { Classic, Cube };
enum class Status : std::uint8_t { Playing, XWon, OWon, Tie };

/// Three cells in a row, ascending.
using Line = std::array<int, 3>;

const std::vector<Line>& linesOf(Variant variant);

/// A position of either game.
class Position {
 public:
  explicit Position(Variant variant = Variant::Classic) : variant_(variant) {}

  /// `cells` must be 9 or 27 characters of `X`, `O` and `-`. The position may have a flaw().
  static Position of(std::string_view cells);

  Variant variant() const { return variant_; }
  bool isCube() const { return variant_ == Variant::Cube; }
  int cellCount() const { return isCube() ? cube::kCells : Board::kCells; }
  int ply() const { return std::popcount(x_ | o_); }
  Mark sideToMove() const { return ply() % 2 == 0 ? Mark::X : Mark::O; }
  Mark at(int cell) const { return static_cast<Mark>((x_ >> cell & 1U) + 2 * (o_ >> cell & 1U)); }

  /// The side that holds all three cells, or Mark::Empty.
  Mark ownerOf(const Line& line) const;
  int lines(Mark mark) const;

  Flaw flaw() const;
  Status status() const;
  bool isOver() const { return status() != Status::Playing; }
  /// Mark::Empty during play and after a tie.
  Mark winner() const;
  bool isLegal(int cell) const;
  std::vector<int> legalMoves() const;

  /// `cell` must be legal.
  Position after(int cell) const;

  std::string toString() const;
  Board asBoard() const;
  cube::Position asCube() const;

  bool operator==(const Position&) const = default;

 private:
  Variant variant_;
  cube::Cells x_ = 0;
  cube::Cells o_ = 0;
};

}  // namespace ttt::session
