#include "ttt/position.hpp"

#include <stdexcept>

namespace ttt {
namespace {

// By character, because a branch would be mispredicted at every cell.
constexpr Cells kUnknown = 4;
constexpr auto kBits = [] {
  std::array<std::uint8_t, 256> bits{};
  bits.fill(kUnknown);
  bits['-'] = bits['.'] = 0;
  bits['X'] = 1;
  bits['O'] = 2;
  return bits;
}();

}  // namespace

bool isPlainText(std::string_view cells) { return marksOfPlainText(cells).has_value(); }

std::optional<Marks> marksOfPlainText(std::string_view cells) {
  Marks marks;
  Cells seen = 0;
  for (std::size_t cell = cells.size(); cell-- > 0;) {
    const Cells bits = kBits[static_cast<unsigned char>(cells[cell])];
    marks = {2 * marks.x + bits % 2, 2 * marks.o + bits / 2};
    seen |= bits;
  }
  if ((seen & kUnknown) != 0) return std::nullopt;
  return marks;
}

Position::Position(const Rules& rules) {
  rules.validate();
  game_ = std::make_shared<const Shared>(Shared{rules, rules.lines()});
}

Position Position::with(Marks marks) const {
  int xLines = 0;
  int oLines = 0;
  for (const Cells line : allLines()) {
    xLines += (marks.x & line) == line ? 1 : 0;
    oLines += (marks.o & line) == line ? 1 : 0;
  }
  Position other = *this;
  other.marks_ = marks;
  other.xMarks_ = std::popcount(marks.x);
  other.oMarks_ = std::popcount(marks.o);
  other.xLines_ = xLines;
  other.oLines_ = oLines;
  return other;
}

Position Position::with(std::string_view cells) const {
  const std::optional<Marks> marks = marksOfPlainText(cells);
  if (marks && std::ssize(cells) == rules().cells()) return with(*marks);
  throw std::invalid_argument("a board of " + rules().shape() + " is " +
                              std::to_string(rules().cells()) + " characters of X, O and -");
}

Position Position::after(int cell) const {
  Marks next = marks_;
  (sideToMove() == Mark::X ? next.x : next.o) |= Cells{1} << cell;
  return with(next);
}

Mark Position::ownerOf(Cells line) const {
  if ((marks_.x & line) == line) return Mark::X;
  return (marks_.o & line) == line ? Mark::O : Mark::Empty;
}

Cells Position::cellsInLines() const {
  Cells cells = 0;
  for (const Cells line : allLines()) cells |= ownerOf(line) == Mark::Empty ? 0 : line;
  return cells;
}

Cells Position::threats(Mark mark) const {
  Cells cells = 0;
  for (const Cells line : allLines()) {
    const Cells missing = line & ~marks_.of(mark);
    cells |= std::has_single_bit(missing) ? missing : 0;
  }
  return cells & empty();
}

Flaw Position::flaw() const {
  const Flaw inCounts = flawInCounts(xMarks_ + (rules().first == Mark::O ? 1 : 0), oMarks_);
  if (inCounts != Flaw::None || rules().countsLines() || xLines_ + oLines_ == 0) return inCounts;
  // The first line ends the game, so the last move lies on every line.
  Cells lastMove = waiter();
  for (const Cells line : allLines()) lastMove &= ownerOf(line) == Mark::Empty ? lastMove : line;
  return lastMove == 0 ? Flaw::PlayAfterWin : Flaw::None;
}

Mark Position::winner() const {
  if (status() == GameStatus::XWon) return Mark::X;
  return status() == GameStatus::OWon ? Mark::O : Mark::Empty;
}

bool Position::isLegal(int cell) const {
  return cell >= 0 && cell < rules().cells() && at(cell) == Mark::Empty && !isOver();
}

void Position::checkIsOf(const Rules& game) const {
  if (rules().openedBy(game.first) != game) {
    throw std::invalid_argument("the position has other rules than the solver");
  }
  if (flaw() != Flaw::None) throw std::invalid_argument("no game leads to " + toString());
}

void Position::checkLegal(int cell) const {
  if (isLegal(cell)) return;
  throw std::invalid_argument("cell " + std::to_string(cell) + " cannot be played in " +
                              toString());
}

std::string Position::toString(char empty) const {
  std::string text;
  for (int cell = 0; cell < rules().cells(); ++cell) text += toChar(at(cell), empty);
  return text;
}

}  // namespace ttt
