#include "records/padded_rows.hpp"

#include <utility>

#include "records/grids.hpp"

namespace ttt::reader {
namespace {

constexpr const char* kRowsOrBoards =
    "each line could be a board or a padded row of a grid; write a grid as X|O|-, or for "
    "boards name the empty cell, as with --marks X,O,_";

std::string textOf(const Record& board) {
  std::string text;
  for (const Token& cell : board.spelling.alone()) text += cell.text;
  return text;
}

// Whether a classic board is all padding, except at `first` and at each `step` from there.
bool isPadded(std::string_view board, char padding, std::size_t first, std::size_t step = 3) {
  for (std::size_t at = 0; at < board.size(); ++at) {
    if (at % step != first && board[at] != padding) return false;
  }
  return board.size() == 9;
}

// A bit for each way in which a board could be one row: `X   O   X`, or cells that are three wide
// with their marks on the left, in the middle or on the right. Underscores need bars or the like.
unsigned waysToBeRow(const Record& board, std::string_view line) {
  const std::string cells = textOf(board);
  const bool isCellByCell = board.spelling.isParted && board.spelling.asThreeRows.empty();
  if (isCellByCell || line.find_first_of("/[(\"") < cells.size()) return 0;
  const bool isBare = cli::holds(line, cells);
  unsigned ways = isBare && isPadded(cells, ' ', 0, 4) ? 1 : 0;
  for (const std::size_t column : {0U, 1U, 2U}) {
    const bool fits = isPadded(cells, ' ', column) || (!isBare && isPadded(cells, '_', column));
    ways = 2 * ways + (fits ? 1 : 0);
  }
  return ways;
}

// The first line, and up to two more that could be rows in one of its `ways`.
std::vector<Record> rowsFrom(const Record& first, unsigned ways, bool waits, Input& input) {
  std::vector<Record> rows{first};
  while (ways != 0 && rows.size() < 3) {
    const Line* line = waits ? input.lines.peekToSettle(rows.size(), kRowsOrBoards)
                             : input.lines.peekIfCome(rows.size());
    if (line == nullptr || line->isCut) break;
    const Expected<Record> next = recordOf(withPlainFrame(line->text), input.format);
    if (!next) break;
    const bool isLastRow =
        rows.size() == 2 && next->spelling.isParted && next->spelling.cells.size() == 3;
    if (!isLastRow) ways &= waysToBeRow(*next, line->text);
    if (ways != 0) rows.push_back(*next);
  }
  return rows;
}

// Underscores are the rules of a grid if its last row has none.
bool takeUnderlinedCells(std::vector<Record>& rows, std::size_t column) {
  const bool isLastARow = rows[2].spelling.cells.size() == 3;
  if (!isPadded(textOf(rows[0]), '_', column) || !isPadded(textOf(rows[1]), '_', column) ||
      (!isLastARow && !isPadded(textOf(rows[2]), ' ', column))) {
    return false;
  }
  for (Record& row : std::span(rows).first(isLastARow ? 2 : 3)) {
    const Tokens all = std::exchange(row.spelling.cells, {});
    for (const std::size_t at : {column, column + 3, column + 6})
      row.spelling.cells.push_back(all[at].text == "_" ? Token{" ", Symbol::Blank} : all[at]);
    row.spelling.isParted = true;
  }
  return true;
}

}  // namespace

bool PaddedRows::read(const Record& board) {
  LineWindow& lines = input_.lines;
  const Format& format = input_.format;
  if (format.notation.width() != 3 || format.header.isCertain || !format.marks.empty())
    return false;
  const std::string cells = textOf(board);
  if (cells.find_first_of("_ ") == std::string::npos) return false;
  const unsigned ways = waysToBeRow(board, lines.peek()->text);
  hasShownBoards_ = hasShownBoards_ || ways == 0;

  // Programs send nine bare cells and wait for the answer. If those come one by one, only the
  // third can be refused.
  const bool waits = !hasShownBoards_ && !cli::holds(lines.peek()->text, cells);
  const unsigned withAbove = lastLine_ + 1 == lines.peek()->number ? ways & lastWays_ : 0;
  const bool isThird = (withAbove & std::exchange(lastTwoWays_, withAbove)) != 0;
  lastLine_ = lines.peek()->number;
  lastWays_ = ways;

  std::vector<Record> rows = rowsFrom(board, ways, waits, input_);
  const auto fits = [&](std::size_t column) { return takeUnderlinedCells(rows, column); };
  const bool isGrid = rows.size() == 3 && (fits(1) || fits(0) || fits(2));
  if (!isGrid && (hasShownBoards_ || (rows.size() < 3 && !isThird))) return false;
  lines.pass(rows.size() == 3 ? 3 : 1);
  input_.report.record(isGrid ? joined(std::move(rows)) : Error{kRowsOrBoards});
  return true;
}

}  // namespace ttt::reader
