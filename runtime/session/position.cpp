#include "ttt/session/position.hpp"

#include <stdexcept>

namespace ttt::session {
namespace {

// [a side's cells on the classic board]: how many lines they hold.
constexpr auto kClassicLinesWithin = [] {
  std::array<std::uint8_t, 1U << Board::kCells> counts{};
  for (const Line& line : Board::kLines) {
    const cube::Cells cells = cube::bit(line[0]) | cube::bit(line[1]) | cube::bit(line[2]);
    for (cube::Cells set = cells; set < counts.size(); set = (set + 1) | cells) ++counts[set];
  }
  return counts;
}();

std::vector<Line> cubeLines() {
  std::vector<Line> lines;
  for (const cube::Cells line : cube::kLines) {
    const std::vector<int> cells = cube::cellsIn(line);
    lines.push_back({cells[0], cells[1], cells[2]});
  }
  return lines;
}

}  // namespace

const std::vector<Line>& linesOf(Variant variant) {
  static const std::vector<Line> kClassic(Board::kLines.begin(), Board::kLines.end());
  static const std::vector<Line> kCube = cubeLines();
  return variant == Variant::Cube ? kCube : kClassic;
}

Position Position::of(std::string_view cells) {
  Position position(cells.size() == cube::kCells ? Variant::Cube : Variant::Classic);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    position.x_ |= static_cast<cube::Cells>(cells[cell] == 'X') << cell;
    position.o_ |= static_cast<cube::Cells>(cells[cell] == 'O') << cell;
  }
  return position;
}

Mark Position::ownerOf(const Line& line) const {
  return at(line[0]) == at(line[1]) && at(line[1]) == at(line[2]) ? at(line[0]) : Mark::Empty;
}

int Position::lines(Mark mark) const {
  const cube::Cells cells = mark == Mark::X ? x_ : o_;
  return isCube() ? cube::linesWithin(cells) : kClassicLinesWithin[cells];
}

Flaw Position::flaw() const {
  const Flaw inCounts = flawInCounts(std::popcount(x_), std::popcount(o_));
  if (inCounts != Flaw::None || isCube()) return inCounts;
  return lines(sideToMove()) > 0 ? Flaw::PlayAfterWin : Flaw::None;
}

Status Position::status() const {
  const bool isFull = ply() == cellCount();
  if (isCube() && !isFull) return Status::Playing;
  const int lead = lines(Mark::X) - lines(Mark::O);
  if (lead != 0) return lead > 0 ? Status::XWon : Status::OWon;
  return isFull ? Status::Tie : Status::Playing;
}

Mark Position::winner() const {
  if (status() == Status::XWon) return Mark::X;
  return status() == Status::OWon ? Mark::O : Mark::Empty;
}

bool Position::isLegal(int cell) const {
  return cell >= 0 && cell < cellCount() && at(cell) == Mark::Empty && !isOver();
}

std::vector<int> Position::legalMoves() const {
  return cube::cellsIn(isOver() ? 0 : (cube::bit(cellCount()) - 1) & ~(x_ | o_));
}

Position Position::after(int cell) const {
  Position next = *this;
  (sideToMove() == Mark::X ? next.x_ : next.o_) |= cube::bit(cell);
  return next;
}

std::string Position::toString() const {
  std::string text;
  for (int cell = 0; cell < cellCount(); ++cell) text += toChar(at(cell));
  return text;
}

Board Position::asBoard() const {
  Board board;
  for (int cell = 0; cell < Board::kCells; ++cell) board.set(cell, at(cell));
  return board;
}

cube::Position Position::asCube() const {
  if (const auto position = cube::Position::of(x_, o_)) return *position;
  throw std::invalid_argument(describe(flaw()));
}

}  // namespace ttt::session
