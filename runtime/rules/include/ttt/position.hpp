#pragma once
#include "ttt/detail/hide_macros.hpp"
#include "ttt/detail/need_cpp20.hpp"

#include <bit>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ttt/play.hpp"
#include "ttt/rules.hpp"

namespace ttt {

enum class GameStatus : std::uint8_t { Playing, XWon, OWon, Tie };

/// What stands on a board, whatever its rules.
struct Marks {
  Cells x = 0;
  Cells o = 0;

  Cells of(Mark mark) const { return mark == Mark::X ? x : o; }
  Cells taken() const { return x | o; }
  int ply() const { return std::popcount(taken()); }
  Mark at(int cell) const { return static_cast<Mark>((x >> cell & 1U) + 2 * (o >> cell & 1U)); }

  bool operator==(const Marks&) const = default;
};

/// Whether every character is `X`, `O`, or `-` or `.` for an empty cell.
bool isPlainText(std::string_view cells);

/// The marks of such a text, or nothing for any other. It may have up to 64 cells.
std::optional<Marks> marksOfPlainText(std::string_view cells);

/// A position under any rules. Positions made from one another share their lines, so copy one or
/// use with() where speed counts.
class Position {
 public:
  /// The empty board. Throws std::invalid_argument for rules that make no game.
  explicit Position(const Rules& rules = {});

  /// Other marks under the same rules. The result may have a flaw().
  Position with(Marks marks) const;

  /// The same from plain text, row by row. Throws std::invalid_argument for any other
  /// character or length.
  Position with(std::string_view cells) const;

  /// `cell` must be legal.
  Position after(int cell) const;

  const Rules& rules() const { return game_->rules; }
  const std::vector<Cells>& allLines() const { return game_->lines; }

  Marks marks() const { return marks_; }
  Mark at(int cell) const { return marks_.at(cell); }
  int ply() const { return xMarks_ + oMarks_; }
  Mark sideToMove() const { return ply() % 2 == 0 ? rules().first : opponentOf(rules().first); }

  /// The cells of the side to move, of the other side, and of neither.
  Cells mover() const { return marks_.of(sideToMove()); }
  Cells waiter() const { return marks_.taken() ^ mover(); }
  Cells empty() const { return rules().allCells() ^ marks_.taken(); }

  /// The side that holds the whole line, or Mark::Empty.
  Mark ownerOf(Cells line) const;
  /// How many lines a side has completed.
  int lines(Mark mark) const { return mark == Mark::X ? xLines_ : oLines_; }
  /// The cells of every completed line.
  Cells cellsInLines() const;
  /// The empty cells with which a side would complete a line.
  Cells threats(Mark mark) const;

  Flaw flaw() const;
  GameStatus status() const {
    if (rules().countsLines() && empty() != 0) return GameStatus::Playing;
    if (xLines_ == oLines_) return empty() == 0 ? GameStatus::Tie : GameStatus::Playing;
    return (xLines_ > oLines_) != rules().isMisere() ? GameStatus::XWon : GameStatus::OWon;
  }
  bool isOver() const { return status() != GameStatus::Playing; }
  /// Mark::Empty during play and after a tie.
  Mark winner() const;
  bool isLegal(int cell) const;
  std::vector<int> legalMoves() const { return membersOf(isOver() ? 0 : empty()); }

  /// Throws std::invalid_argument unless a game of these rules leads here, whoever opens it.
  void checkIsOf(const Rules& game) const;
  /// Throws std::invalid_argument unless the cell can be played.
  void checkLegal(int cell) const;

  std::string toString(char empty = '-') const;

  bool operator==(const Position& other) const {
    return marks_ == other.marks_ && rules() == other.rules();
  }

 private:
  struct Shared {
    Rules rules;
    std::vector<Cells> lines;
  };

  std::shared_ptr<const Shared> game_;
  Marks marks_;
  int xMarks_ = 0;
  int oMarks_ = 0;
  int xLines_ = 0;
  int oLines_ = 0;
};

}  // namespace ttt

#include "ttt/detail/restore_macros.hpp"
