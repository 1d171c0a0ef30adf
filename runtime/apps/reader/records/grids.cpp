#include "records/grids.hpp"

#include <algorithm>

#include "records/brackets.hpp"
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

// One row of cells that are three lines high looks like a whole grid, until the next line.
bool looksLikeTallRow(const std::vector<Record>& rows, std::string_view lastLine) {
  return lastLine.size() >= 9 && holds(lastLine, '|') && std::ranges::count_if(rows, isBlank) >= 2;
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

Expected<Record> joined(std::vector<Record> rows) {
  std::vector<Spelling> spellings;
  spellings.reserve(rows.size());
  for (Record& row : rows) spellings.push_back(std::move(row.spelling));
  Expected<Spelling> grid = joinRows(spellings);
  if (!grid) return grid.error();
  rows.back().spelling = std::move(*grid);
  return std::move(rows.back());
}

bool isDashes(std::string_view line) {
  return isOnly(line, "-_|:+ ") && (holds(line, "--") || holds(line, "__") || holds(line, "-+-"));
}

bool isNearlyARow(std::string_view line, const Notation& notation) {
  std::string cells;
  for (const Field& word : notation.wordsOf(splitFields(line))) cells += word.text;
  return notation.height() > 1 && notation.tokensOf(cells).size() <= notation.width() + 1;
}

bool countsUp(const Spelling& found) {
  int next = found.cells[0].text == "0" ? 0 : 1;
  const auto isNext = [&](const Token& cell) { return cell.text == std::to_string(next++); };
  return found.isParted && std::ranges::all_of(found.cells, isNext);
}

bool showsOwnNumbers(const Record& record) {
  return std::ranges::any_of(record.spelling.cells,
                             [](const Token& cell) { return cli::wholeNumber(cell.text) > 2; });
}

Error doubtOnHeader(const Spelling& line, const std::string& otherwise) {
  const std::string option = " or give --board-column 0-" + line.cells.back().text;
  return {"the line counts up; if it is a header, start it with #" +
          (line.cells[0].text == "0" ? option : "") + "; if it is " + otherwise};
}

bool isRuleBelow(std::string_view title, std::string_view below, const Notation& notation) {
  const std::string line(cli::trimmed(withPlainFrame(below)));
  const bool isOfTable = title.starts_with('|') && line.starts_with('|');
  const bool isUnderline =
      line.size() == title.size() && isOnly(line, "-") && !notation.isBoardOrRow(line.size());
  return ((isOfTable || isUnderline) && isDashes(line)) || isDrawnRule(line);
}

std::optional<Error> Grids::findSideBySide(const Record& board, std::string_view line) const {
  const Format& format = input_.format;
  if (!holds(line, "  ") || count(board.spelling.cells, Symbol::Blank) > 0) return std::nullopt;
  for (line = cli::trimmed(line); !line.empty();) {
    const std::string_view piece = line.substr(0, line.find("  "));
    const Expected<Spelling> row = spell(piece, format.notation, After::Anything);
    if (!row || row->cells.size() != format.notation.width()) return std::nullopt;
    line = cli::trimmed(line.substr(piece.size()));
  }
  const bool isOnlyLine = format.source != Source::File && input_.lines.peek()->number == 1 &&
                          input_.lines.peek(1) == nullptr;
  if (isOnlyLine || format.header.isCertain || format.notation.height() == 1) return std::nullopt;
  return Error{
      "this could be one board or grids side by side; put / between a board's rows, or "
      "each grid below the last, or see --board-column"};
}

bool Grids::readSide() {
  const std::string& line = input_.lines.peek()->text;
  const bool isSide = indentOf(line) == 0 && isMark(Notation{}.symbolOf(cli::trimmed(line)));
  if (!isSide || rowsToSkip_ > 0) return false;
  const Ahead next = lookFrom(1, false);
  const bool isAboveGrid = next.row || holds(next.text, "_|_") || lookFrom(1, true).row;
  return isAboveGrid && input_.report.takeSide();
}

void Grids::refuse(const Error& error) {
  const std::string line = withPlainFrame(input_.lines.peek()->text);
  input_.lines.pass();
  input_.report.record(error);
  rowsToSkip_ = (rowsToSkip_ > 0 ? rowsToSkip_ : input_.format.notation.height()) - 1;
  skipRows(holds(line, '|') || holds(cli::trimmed(line), ' '));
}

bool Grids::readTop(bool mayBeBoard) {
  const std::string& line = input_.lines.peek()->text;
  if (mayBeBoard && indentOf(line) == 0) {
    // A program that sends the empty board waits for its answer, so we must not wait for a grid.
    const Line* next = isOnly(line, "-") ? input_.lines.peekIfCome(1) : nullptr;
    if (next == nullptr || withPlainFrame(next->text).size() != line.size()) return false;
  }
  const std::string top(cli::trimmed(withPlainFrame(line)));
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

void Grids::read(Record row, bool mayBeHeader) {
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
        !notation.rules.hasLayers()) {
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
  // Without its first line, there would still be a whole grid.
  if (mayBeHeader && std::none_of(rows.begin() + 1, rows.end(), showsOwnNumbers) &&
      lookFrom(end, true).isLikeRow()) {
    rowsToSkip_ = SIZE_MAX;
    return refuse(doubtOnHeader(rows[0].spelling, "a row, put a blank line after the grid"));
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
  bool hasSkipped = false;
  for (; rowsToSkip_ > 0; --rowsToSkip_) {
    const Ahead next = lookFrom(0, isParted);
    if (!next.isLikeRow()) {
      rowsToSkip_ = 0;
      break;
    }
    if (next.rules > 0) frame_ = next.lastRule;
    input_.lines.pass(next.row ? next.line + 1 : next.line);
    hasSkipped = hasSkipped || next.row || next.line > 0;
    if (!next.row) break;
    isParted = next.row->spelling.isParted;
  }
  if (hasSkipped) input_.report.skipped("skipped the rest of the grid above");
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
