#include "records/grids.hpp"

#include <algorithm>

#include "records/prose.hpp"

namespace ttt::reader {
namespace {

using cli::holds;
using cli::isOnly;

constexpr std::size_t kMostLinesBetweenRows = 20;

bool isBlank(const Record& row) {
  return count(row.spelling.cells, Symbol::Blank) == row.spelling.cells.size();
}

bool isParted(const Record& row) { return row.spelling.isParted; }

// It is neither a blank line nor a whole board, if it makes no grid.
bool isOnlyARow(const Record& row) { return row.spelling.asThreeRows.empty() && !isBlank(row); }

// The move and the side are those of the last row.
Expected<Record> joined(std::vector<Record> rows) {
  std::vector<Spelling> spellings;
  spellings.reserve(rows.size());
  for (Record& row : rows) spellings.push_back(std::move(row.spelling));
  Expected<Spelling> grid = joinRows(spellings);
  if (!grid) return grid.error();
  rows.back().spelling = std::move(*grid);
  rows.back().mayBeHeader = rows.front().mayBeHeader;
  return std::move(rows.back());
}

// One row of cells that are three lines high looks like a whole grid, until the next line.
bool looksLikeTallRow(const std::vector<Record>& rows, std::string_view lastLine) {
  return lastLine.size() >= 9 && holds(lastLine, '|') && std::ranges::count_if(rows, isBlank) >= 2;
}

// Whether a classic board is all padding, except at `first` and at each `step` from there.
bool isPadded(const Record& board, std::size_t first, std::size_t step, std::string_view padding) {
  const Tokens& all = board.spelling.alone();
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (at % step != first && all[at].text() != padding) return false;
  }
  return all.size() == 9;
}

// A bit for each way in which a board could be one row of padded cells.
unsigned paddingsOf(const Record& board) {
  unsigned ways = 0;
  for (const auto& [first, step] : {std::pair{0U, 3U}, {1U, 3U}, {2U, 3U}, {0U, 4U}}) {
    const bool fits = isPadded(board, first, step, "_") || isPadded(board, first, step, " ");
    ways = 2 * ways + (fits ? 1 : 0);
  }
  return ways;
}

bool standsAlone(const Record& board) {
  return std::ranges::all_of(board.spelling.rest, &Field::isBlank);
}

Record rowAt(std::size_t column, Record board) {
  Spelling row{.rest = board.spelling.rest, .isParted = true};
  for (const std::size_t at : {column, column + 3, column + 6}) {
    const Token& cell = board.spelling.alone()[at];
    row.cells.push_back(cell.text() == "_" ? Token{" ", Symbol::Blank} : cell);
  }
  board.spelling = std::move(row);
  return board;
}

}  // namespace

// The next line that is neither a rule nor a comment.
struct Grids::Ahead {
  std::size_t line = 0;  // in the window
  std::string text{};
  int rules = 0;  // before it; a double one, which parts grids, counts twice
  std::string lastRule{};
  std::optional<Record> row{};
  std::optional<Error> slip{};  // if it is nearly a row

  bool isLikeRow() const { return row || slip; }
};

bool isDashes(std::string_view line) {
  return isOnly(line, "-_|:+ ") && (holds(line, "--") || holds(line, "__") || holds(line, "-+-"));
}

bool isNearlyARow(std::string_view line, const Notation& notation) {
  std::string cells;
  for (const Field& word : notation.wordsOf(splitFields(line))) cells += word.text;
  return notation.height() > 1 && notation.tokensOf(cells).size() <= notation.width() + 1;
}

bool Grids::readPadded(const Record& board) {
  const Format& format = input_.format;
  if (format.notation.width() != 3 || format.header.isCertain) return false;
  bool isUnderlined = false;
  for (const std::size_t column : {1U, 0U, 2U}) {
    if (!isPadded(board, column, 3, "_")) continue;
    if (readUnderlined(column)) return true;
    isUnderlined = true;
  }
  const std::size_t line = input_.lines.peek()->number;
  const unsigned ways = paddingsOf(board);
  const unsigned withOneAbove = padded_.line + 1 == line ? ways & padded_.ways : 0;
  const bool isThird = (withOneAbove & padded_.waysWithOneAbove) != 0;
  padded_ = {line, standsAlone(board) ? ways : 0, withOneAbove};
  if (withOneAbove == 0) return false;
  // A last row that is blank, or is yet to come, may not pass this way.
  const Line* next = isUnderlined ? input_.lines.peekIfCome(1) : nullptr;
  if (isThird || (isUnderlined && (next == nullptr || isOnly(next->text, " ")))) {
    input_.report.doubt({line - (isThird ? 2 : 1), line},
                        "read each line as a board; if they are rows of one grid, write it "
                        "without padding, as in X|O|-");
  }
  return false;
}

bool Grids::readUnderlined(std::size_t column) {
  std::vector<Record> rows;
  for (std::size_t ahead = 0; ahead < 3; ++ahead) {
    const std::optional<Record> line = partedLineAt(ahead);
    const bool isLast = ahead == 2;
    if (!line || (!isLast && !standsAlone(*line))) return false;
    if (isLast && line->spelling.cells.size() == 3) {
      rows.push_back(*line);
    } else if (isPadded(*line, column, 3, isLast ? " " : "_")) {
      rows.push_back(rowAt(column, *line));
    } else {
      return false;
    }
  }
  hasUnderlinedGrid_ = true;
  input_.lines.pass(3);
  input_.report.record(joined(std::move(rows)));
  return true;
}

// A program that sends `___|_X_|___` as a board waits for its answer, so we must not wait for it.
std::optional<Record> Grids::partedLineAt(std::size_t ahead) {
  const Line* line = hasUnderlinedGrid_ ? input_.lines.peek(ahead) : input_.lines.peekIfCome(ahead);
  const std::string text = line == nullptr || line->isCut ? "" : withPlainFrame(line->text);
  if (text.find_first_of("|,;\t") == std::string::npos) return std::nullopt;
  Expected<Record> record = recordOf(text, input_.format);
  return record ? std::optional(std::move(*record)) : std::nullopt;
}

void Grids::refuse(const Error& error) {
  const std::string line = withPlainFrame(input_.lines.peek()->text);
  input_.lines.pass();
  input_.report.record(error);
  rowsToSkip_ = (rowsToSkip_ > 0 ? rowsToSkip_ : input_.format.notation.height()) - 1;
  skipRows(holds(line, '|') || holds(cli::trimmed(line), ' '));
}

bool Grids::readTop(bool mayBeBoard) {
  const std::string top(cli::trimmed(withPlainFrame(input_.lines.peek()->text)));
  if (!isDashes(top) && !isDrawnRule(top)) return false;
  frame_ = mayBeBoard ? "" : top;
  const Ahead first = lookFrom(1, false);
  const bool isRow = first.row ? !mayBeBoard || isParted(*first.row) : first.isLikeRow();
  const bool isTop = isRow && lookFrom(first.line + 1, true).isLikeRow();
  frame_ = isTop ? top : "";
  if (!isTop) return false;
  input_.lines.pass(first.line);
  input_.report.layout();
  return true;
}

Grids::Ahead Grids::lookFrom(std::size_t line, bool isParted) const {
  const Notation& notation = input_.format.notation;
  Ahead ahead{line};
  for (; ahead.line <= line + kMostLinesBetweenRows; ++ahead.line) {
    const Line* next = input_.lines.peek(ahead.line);
    if (next == nullptr || next->isCut) break;
    ahead.text = withPlainFrame(next->text);
    const std::string_view text = cli::trimmed(ahead.text);
    if (isComment(text, notation)) continue;
    // Dashes alone may be a board. They are a rule between rows of parted cells, or as the frame.
    if (isDrawnRule(text) || (isDashes(text) && (isParted || text == frame_))) {
      ahead.rules += isOnly(text, "=") ? 2 : 1;
      ahead.lastRule = text;
      continue;
    }
    if (isBlankLine(ahead.text, "", notation)) break;
    Expected<Record> record = recordOf(ahead.text, input_.format);
    if (record && !notation.isBoard(record->spelling.cells.size())) ahead.row = std::move(*record);
    const bool mayHaveSlip = !record && !text.empty() && !text.starts_with("[[");
    if (mayHaveSlip && isNearlyARow(text, notation)) ahead.slip = record.error();
    break;
  }
  return ahead;
}

void Grids::read(Record row) {
  LineWindow& lines = input_.lines;
  const Notation& notation = input_.format.notation;
  rowsToSkip_ = 0;
  std::vector<Record> rows;
  rows.push_back(std::move(row));
  std::size_t end = 1;
  std::size_t lastRow = 0;
  bool isRuled = false;    // above that row
  bool mayBeTall = false;  // The last two rows have no rule between them, and one is blank.
  for (bool waits = true; waits;) {
    Ahead next = lookFrom(end, isParted(rows.back()));
    if (next.row && next.rules == 1 && mayBeTall) {
      lines.pass(next.line + 1);
      input_.report.record(Error{"the cells are several lines high"});
      rowsToSkip_ = 2 * notation.cells();
      return skipRows(true);
    }
    if (next.rules > 0) frame_ = next.lastRule;
    if (rows.size() == notation.height()) break;
    if (!next.row) return readIncomplete(std::move(rows), next);
    // These rows are the end of one framed grid and the start of the next.
    if (rows.size() > 1 && isRuled != (next.rules > 0) && frame_.starts_with('+') &&
        notation.rules.layers == 1) {
      lines.pass(isRuled ? lastRow : next.line);
      return input_.report.record(Error{"the frame holds too few rows"});
    }

    isRuled = next.rules > 0;
    lastRow = next.line;
    mayBeTall = next.rules == 0 && (isBlank(*next.row) || isBlank(rows.back()));
    rows.push_back(std::move(*next.row));
    end = next.line + 1;
    waits = rows.size() < notation.height() || (mayBeTall && looksLikeTallRow(rows, next.text));
  }
  lines.pass(end);
  input_.report.record(joined(std::move(rows)));
  readBottom();
}

void Grids::readIncomplete(std::vector<Record> rows, const Ahead& next) {
  LineWindow& lines = input_.lines;
  Reporter& report = input_.report;
  const bool isSurelyGrid = std::ranges::any_of(rows, isOnlyARow);
  if (next.slip && (isSurelyGrid || holds(next.text, '|'))) {
    lines.pass(next.line + 1);
    report.record(Error{"in the last of these rows, " + next.slip->message});
    rowsToSkip_ = input_.format.notation.height() - rows.size() - 1;
    return skipRows(isParted(rows.back()));
  }
  if (isSurelyGrid) {
    lines.pass(next.line);
    return report.record(
        input_.format.notation.wrongCount(rows.size() * rows[0].spelling.cells.size()));
  }
  const bool isEmpty = isOnly(lines.peek()->text, " \t,;\"");
  lines.pass();
  reset();
  if (!rows[0].spelling.asThreeRows.empty()) return report.record(std::move(rows[0]));
  isEmpty ? report.layout() : report.skipped("skipped an empty row");
}

// It stops at a row with a slip of its own, which gets its own error.
void Grids::skipRows(bool isParted) {
  std::size_t end = 0;
  for (; rowsToSkip_ > 0; --rowsToSkip_) {
    const Ahead next = lookFrom(end, isParted);
    if (!next.isLikeRow()) {
      rowsToSkip_ = 0;
      break;
    }
    if (next.rules > 0) frame_ = next.lastRule;
    end = next.row ? next.line + 1 : next.line;
    if (!next.row) break;
    isParted = next.row->spelling.isParted;
  }
  input_.lines.pass(end);
  if (end > 0) input_.report.skipped("skipped the rest of the grid above");
  readBottom();
}

void Grids::readBottom() {
  while (const Line* line = input_.lines.peek()) {
    const std::string text(cli::trimmed(withPlainFrame(line->text)));
    if (line->isCut || text.empty() || (!isDrawnRule(text) && text != frame_)) return;
    input_.lines.pass();
    input_.report.layout();
    // Dashes that spell the empty board are the bottom only once.
    if (input_.format.notation.isBoard(text.size()) && isOnly(text, "-")) return;
  }
}

}  // namespace ttt::reader
