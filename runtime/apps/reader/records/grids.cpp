#include "records/grids.hpp"

#include <algorithm>

#include "records/prose.hpp"

namespace ttt::reader {
namespace {

using cli::holds;
using cli::isOnly;

constexpr std::size_t kMostLinesBetweenRows = 20;

bool isBlank(const Entry& row) {
  return count(row.spelling.cells, Symbol::Blank) == row.spelling.cells.size();
}

bool isParted(const Entry& row) { return row.spelling.isParted; }

// It is neither a blank line nor a whole board, if it makes no grid.
bool isOnlyARow(const Entry& row) { return row.spelling.asThreeRows.empty() && !isBlank(row); }

// Among `X . .`, the row `O O` more likely lacks a cell than has an empty one.
bool mixesSpacesWithOtherRows(const std::vector<Entry>& rows) {
  const auto hasSpaceAsCell = [](const Entry& row) {
    return !isParted(row) && count(row.spelling.cells, Symbol::Blank) > 0;
  };
  const auto isWrittenOtherwise = [&](const Entry& row) {
    return !hasSpaceAsCell(row) && (isParted(row) || count(row.spelling.cells, Symbol::Empty) > 0);
  };
  return std::ranges::any_of(rows, hasSpaceAsCell) && std::ranges::any_of(rows, isWrittenOtherwise);
}

// The move and the side are those of the last row.
Entry joined(std::vector<Entry> rows) {
  Spelling whole;
  for (const Entry& row : rows) {
    whole.cells.insert(whole.cells.end(), row.spelling.cells.begin(), row.spelling.cells.end());
  }
  rows.back().spelling = std::move(whole);
  return std::move(rows.back());
}

// One row of cells that are three lines high looks like a whole grid, until the next line.
bool looksLikeTallRow(const std::vector<Entry>& rows, std::string_view lastLine) {
  return lastLine.size() >= 9 && holds(lastLine, '|') && std::ranges::count_if(rows, isBlank) >= 2;
}

}  // namespace

// The next line that is neither a rule nor a comment.
struct Grids::Ahead {
  std::size_t line = 0;  // in the window
  std::string text{};
  int rules = 0;  // before it; a double one, which parts grids, counts twice
  std::string lastRule{};
  std::optional<Entry> row{};
  std::optional<Error> slip{};  // if it is nearly a row

  bool isLikeRow() const { return row || slip; }
};

std::string withPlainFrame(std::string_view line) {
  if (!holds(line, '\xE2')) return std::string(line);
  std::string plain;
  while (!line.empty()) {
    const std::string_view one = cli::firstCharacter(line);
    line.remove_prefix(one.size());
    if (one < "─" || one > "╿") {
      plain += one;
    } else if (holds("│┃║", one)) {
      plain += '|';
    } else {
      plain += holds("─━═", one) ? '=' : '+';
    }
  }
  return plain;
}

bool isDashes(std::string_view line) {
  return isOnly(line, "-_|:+ ") && (holds(line, "--") || holds(line, "__") || holds(line, "-+-"));
}

bool isDrawnRule(std::string_view line) {
  if (!isOnly(line, "-=+| ")) return false;
  return std::ranges::count(line, '+') >= 2 || (holds(line, '=') && !holds(line, '-'));
}

bool isNearlyARow(std::string_view line, const Notation& notation) {
  std::string cells;
  for (const Field& word : notation.wordsOf(splitSpelling(line).fields)) cells += word.text;
  return notation.height() > 1 && notation.tokensOf(cells).size() <= notation.width() + 1;
}

Grids::Ahead Grids::lookFrom(std::size_t line, bool isParted, LineWindow& lines,
                             const Context& context) const {
  const Notation& notation = context.notation;
  Ahead ahead{line};
  for (; ahead.line <= line + kMostLinesBetweenRows; ++ahead.line) {
    const Line* next = lines.peek(ahead.line);
    if (next == nullptr || next->isCut) break;
    ahead.text = withPlainFrame(next->text);
    const std::string_view text = cli::trimmed(ahead.text);
    if (isComment(text) && notation.symbolOf("#") == Symbol::Unknown) continue;
    // Dashes alone may be a board. They are a rule between rows of parted cells, or as the frame.
    if (isDrawnRule(text) || (isDashes(text) && (isParted || text == frame_))) {
      ahead.rules += isOnly(text, "=") ? 2 : 1;
      ahead.lastRule = text;
      continue;
    }
    if (isBlankLine(ahead.text, "", notation)) break;
    Result<Entry> entry = context.entryOf({ahead.text});
    if (entry && !notation.isBoard(entry->spelling.cells.size())) ahead.row = std::move(*entry);
    const bool mayHaveSlip = !entry && !text.empty() && !text.starts_with("[[");
    if (mayHaveSlip && isNearlyARow(text, notation)) ahead.slip = entry.error();
    break;
  }
  return ahead;
}

bool Grids::passTop(LineWindow& lines, const Context& context) {
  const std::string top(cli::trimmed(withPlainFrame(lines.peek()->text)));
  if (!isDashes(top) && !isDrawnRule(top)) return false;
  frame_ = top;
  const Ahead first = lookFrom(1, false, lines, context);
  if (first.isLikeRow() && lookFrom(first.line + 1, true, lines, context).isLikeRow()) {
    lines.pass(first.line);
    return true;
  }
  frame_.clear();
  return false;
}

Outcome Grids::read(Entry row, LineWindow& lines, const Context& context) {
  const Notation& notation = context.notation;
  isBelowGrid_ = true;
  std::vector<Entry> rows{std::move(row)};
  std::size_t end = 1;
  bool mayBeTall = false;  // The last two rows have no rule between them, and one is blank.
  std::size_t lastRow = 0;
  bool isRuled = false;  // above that row
  for (bool waits = true; waits;) {
    Ahead next = lookFrom(end, isParted(rows.back()), lines, context);
    if (next.row && next.rules == 1 && mayBeTall) {
      lines.pass(next.line + 1);
      refusedRows_ = 2 * notation.cells();
      isRefusedParted_ = true;
      return {Error{"the cells are several lines high"}};
    }
    if (next.rules > 0) frame_ = next.lastRule;
    if (rows.size() == notation.height()) break;
    if (!next.row) return readIncomplete(std::move(rows), next, lines, notation);
    // These rows are the end of one framed grid and the start of the next.
    if (rows.size() > 1 && isRuled != (next.rules > 0) && frame_.starts_with('+') &&
        notation.rules.layers == 1) {
      lines.pass(isRuled ? lastRow : next.line);
      return {Error{"the frame holds too few rows"}};
    }

    isRuled = next.rules > 0;
    lastRow = next.line;
    mayBeTall = next.rules == 0 && (isBlank(*next.row) || isBlank(rows.back()));
    rows.push_back(std::move(*next.row));
    end = next.line + 1;
    waits = rows.size() < notation.height() || (mayBeTall && looksLikeTallRow(rows, next.text));
  }
  lines.pass(end);
  if (mixesSpacesWithOtherRows(rows)) {
    return {Error{"a row has a space for a cell, unlike the others; is a cell missing?"}};
  }
  return outcomeOf(joined(std::move(rows)), notation);
}

Outcome Grids::readIncomplete(std::vector<Entry> rows, const Ahead& next, LineWindow& lines,
                              const Notation& notation) {
  const bool isSurelyGrid = std::ranges::any_of(rows, isOnlyARow);
  if (next.slip && (isSurelyGrid || holds(next.text, '|'))) {
    lines.pass(next.line + 1);
    refusedRows_ = notation.height() - rows.size() - 1;
    isRefusedParted_ = isParted(rows.back());
    return {Error{"in the last of these rows, " + next.slip->message}};
  }
  if (isSurelyGrid) {
    lines.pass(next.line);
    return outcomeOf(joined(std::move(rows)), notation);
  }
  const bool isEmpty = isOnly(lines.peek()->text, " \t,;\"");
  lines.pass();
  *this = {};
  if (!rows[0].spelling.asThreeRows.empty()) return outcomeOf(std::move(rows[0]), notation);
  return isEmpty ? Outcome{Layout{}} : Outcome{Skipped{"skipped an empty row"}};
}

void Grids::refuse(std::string_view line, const Notation& notation) {
  isBelowGrid_ = true;
  refusedRows_ = (refusedRows_ > 0 ? refusedRows_ : notation.height()) - 1;
  isRefusedParted_ = holds(line, '|') || holds(cli::trimmed(line), ' ');
}

std::optional<Outcome> Grids::passRefusedRows(LineWindow& lines, const Context& context) {
  bool hasPassed = false;
  while (refusedRows_ > 0) {
    const Ahead next = lookFrom(0, isRefusedParted_, lines, context);
    if (!next.isLikeRow()) refusedRows_ = 0;
    if (!next.isLikeRow() || (next.slip && next.line == 0)) break;
    if (next.rules > 0) frame_ = next.lastRule;
    hasPassed = true;
    lines.pass(next.line);
    if (next.slip) break;  // It gets an error of its own.
    lines.pass();
    isRefusedParted_ = isParted(*next.row);
    --refusedRows_;
  }
  if (!hasPassed) return std::nullopt;
  return Outcome{Skipped{"skipped the rest of the grid above"}};
}

std::optional<Outcome> Grids::readBelow(LineWindow& lines, const Context& context) {
  if (!isBelowGrid_) return std::nullopt;
  if (auto rest = passRefusedRows(lines, context)) return rest;
  const std::string text(cli::trimmed(withPlainFrame(lines.peek()->text)));
  const bool isBottom = isDrawnRule(text) || (!text.empty() && text == frame_);
  // Dashes that spell the empty board are the frame only once.
  if (context.notation.isPlain(frame_)) frame_.clear();
  if (!isBottom) {
    isBelowGrid_ = false;
    return std::nullopt;
  }
  lines.pass();
  return Outcome{Layout{}};
}

}  // namespace ttt::reader
