#pragma once

#include "reporter.hpp"

// Grids: boards with a line for each row, perhaps with rules between the rows and a frame.
namespace ttt::reader {

/// `---------` or `___|___|___`, which may be a rule, a board or a mistyped board.
bool isDashes(std::string_view line);

/// No longer than a row, give or take a cell.
bool isNearlyARow(std::string_view line, const Notation& notation);

/// The move and the side are those of the last row.
Expected<Record> joined(std::vector<Record> rows);

/// `0,1,2,3,4,5,6,7,8`, or the first row of that, or the same from 1.
bool countsUp(const Spelling& found);

/// Whether an empty cell shows its own number, which is the only meaning of one above 2.
bool showsOwnNumbers(const Record& record);

/// For a first line that counts up. `otherwise` says what to do if it is no header.
Error doubtOnHeader(const Spelling& line, const std::string& otherwise);

/// A title's underline, or the rule below the header of a Markdown table.
bool isRuleBelow(std::string_view title, std::string_view below, const Notation& notation);

class Grids {
 public:
  explicit Grids(Input& input) : input_(input) {}

  /// Reads the grid that starts with the first line, which is `row`, and the bottom of its frame.
  void read(Record row, bool mayBeHeader);

  /// Passes the first line if it is X or O above a grid, and so says who moves.
  bool readSide();

  /// For a first line such as `X . .   X . .   O . O`: a `board`, or a row of each of three grids.
  std::optional<Error> findSideBySide(const Record& board, std::string_view line) const;

  /// Reports the first line, which is nearly a row. The rows below it must not start another grid.
  void refuse(const Error& error);

  /// Passes the first line if it is the top of a frame. If that line could also be the empty board,
  /// it must be indented or as wide as the rows below it, and their cells must be apart.
  bool readTop(bool mayBeBoard);

  /// Says which dashes are a rule in the next grid. Without any, it forgets the last grid.
  void reset(std::string_view frame = "") {
    frame_ = frame;
    rowsToSkip_ = 0;
  }

 private:
  struct Ahead;

  Ahead lookFrom(std::size_t line, bool isParted) const;
  void readIncomplete(std::vector<Record> rows, const Ahead& next);
  void skipRows(bool isParted);
  void readBottom();

  Input& input_;
  std::string frame_;           // dashes that are a rule, whatever else they could be
  std::size_t rowsToSkip_ = 0;  // of a grid that was refused
};

}  // namespace ttt::reader
