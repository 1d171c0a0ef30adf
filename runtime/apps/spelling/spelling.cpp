#include "ttt/spelling/spelling.hpp"

#include <algorithm>
#include <utility>

#include "by_words.hpp"

namespace ttt::spelling {
namespace {

using cli::holds;
using cli::isOnly;

bool isMarksAndSpaces(std::string_view text, const Notation& notation) {
  return std::ranges::all_of(text, [&](char one) {
    return one == ' ' || one == '0' || isMark(notation.symbolOf({&one, 1}));
  });
}

// ` X `: one cell with padding, or a row with a mark in its middle.
bool mayBePadded(const Field& field) {
  const std::string& text = field.text;
  if (field.isQuoted || field.separator == '/') return false;
  return text.size() == 3 && text.front() == ' ' && text.back() == ' ';
}

// The fields at the start that are marks and spaces, and as long as the first.
FieldSpan equalRowsOf(FieldSpan fields, const Notation& notation) {
  const auto isRow = [&](const Field& field) {
    return field.text.size() == fields[0].text.size() && isMarksAndSpaces(field.text, notation);
  };
  return {fields.begin(), std::ranges::find_if_not(fields, isRow)};
}

std::string joinedText(FieldSpan fields) {
  std::string text;
  for (const Field& field : fields) text += field.text;
  return text;
}

enum class Padding : std::uint8_t { AfterSeparators, AroundSeparators };

Fields without(Padding padding, FieldSpan padded) {
  Fields fields = copyOf(padded);
  for (std::size_t i = 1; i < fields.size() && fields[i].text.starts_with(' '); ++i) {
    fields[i].text.erase(0, 1);
    std::string& before = fields[i - 1].text;
    if (padding == Padding::AroundSeparators && before.ends_with(' ')) before.pop_back();
  }
  return fields;
}

std::optional<Spelling> unpaddedRows(FieldSpan fields, const Notation& notation) {
  const FieldSpan rows = equalRowsOf(fields, notation);
  const std::string text = joinedText(rows);
  const bool areRows = fields[0].text.size() % notation.width() == 0;
  if (!areRows || !notation.isBoardOrRow(text.size()) || !holds(text, ' ')) return {};
  return Spelling{notation.tokensOf(text), copyOf(fields.subspan(rows.size()))};
}

// A row stands alone, or before a move. Before anything else it is the first of several cells.
bool mayFollowRow(FieldSpan rest) {
  return rest.empty() || (rest.size() == 1 && cli::wholeNumber(cli::trimmed(rest[0].text)));
}

// ` X |   | O |   | X |   |   |   |   `
bool isPaddedBoardOrCube(FieldSpan fields, const Notation& notation) {
  const FieldSpan rows = equalRowsOf(fields, notation);
  return rows.size() > 1 && notation.isBoard(rows.size()) && notation.isBoard(3 * rows.size()) &&
         std::ranges::all_of(rows, mayBePadded);
}

// `"x,b,b,x,x,o,o,o,b",8`, as CSV quotes a spelling with separators, is `[x,b,...],8`.
Fields withoutQuotes(Fields fields) {
  if (!fields[0].isQuoted) return fields;
  Fields inner = splitFields(fields[0].text);
  if (inner.size() == 1) return fields;
  for (Field& field : inner) ++field.depth;
  inner.insert(inner.end(), fields.begin() + 1, fields.end());
  return inner;
}

// The outer bars of `|X O|` or `| X | O |   |` separate no cells, but those of `|X|` do.
Fields withoutOuterBars(Fields fields, const Notation& notation) {
  const auto bars = static_cast<std::size_t>(std::ranges::count(fields, '|', &Field::separator));
  if (bars < 2 || bars == fields.size() || fields[1].separator != '|') return fields;
  if (!fields[0].isBlank() || !fields[bars].isBlank()) return fields;
  const bool mayBeCells = !fields[0].text.empty() && mayBePadded(fields[1]);
  const bool holdsRow = fields[1].text.size() >= notation.width() && fields[2].text.size() < 3;
  if (!notation.isBoardOrRow(bars - 1) && (bars > 2 || mayBeCells || !holdsRow)) return fields;
  fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(bars));
  fields.erase(fields.begin());
  return fields;
}

// `X   O`: a row with a space between its cells. Between bars it may have a `margin` of 1.
std::optional<Spelling> spacedRow(std::string_view text, std::size_t margin,
                                  const Notation& notation) {
  if (text.size() != 2 * (notation.width() + margin) - 1) return std::nullopt;
  std::string cells;
  std::string gaps;
  for (std::size_t i = 0; i < text.size(); ++i) (i % 2 == margin ? cells : gaps) += text[i];
  if (!isOnly(gaps, " ") || !isMarksAndSpaces(cells, notation)) return std::nullopt;
  const bool countsSpaces = holds(cells, ' ') && !isOnly(cells, " ");
  const auto spacing = countsSpaces ? Spelling::Spacing::Single : Spelling::Spacing::Any;
  return Spelling{.cells = notation.tokensOf(cells), .isParted = true, .spacing = spacing};
}

// ` X |   | O `: a row of padded cells, or a board of three rows.
std::optional<Spelling> paddedCells(FieldSpan fields, const Notation& notation) {
  const FieldSpan cells = equalRowsOf(fields, notation);
  if (cells.size() != 3 || notation.width() != 3 || !notation.isBoard(9)) return std::nullopt;
  if (!std::ranges::all_of(cells, mayBePadded)) return std::nullopt;
  const Tokens all = notation.tokensOf(joinedText(cells));
  if (all.size() != 9) return std::nullopt;
  return Spelling{{all[1], all[4], all[7]}, copyOf(fields.subspan(3)), true, all};
}

// `X  XXOOO ` or `X  /XXO/OO `: a space is an empty cell.
std::optional<Spelling> rowsWithSpaces(FieldSpan fields, const Notation& notation) {
  const std::string& first = fields[0].text;
  if (first.size() < notation.width() || !isMarksAndSpaces(first, notation)) return std::nullopt;
  auto found = unpaddedRows(fields, notation);
  if (found && (notation.isBoard(found->cells.size()) || mayFollowRow(found->rest))) return found;
  for (const Padding padding : {Padding::AfterSeparators, Padding::AroundSeparators}) {
    found = unpaddedRows(without(padding, fields), notation);
    if (found && notation.isBoard(found->cells.size())) return found;
  }
  return std::nullopt;
}

Expected<Spelling> firstThatFits(FieldSpan fields, const Notation& notation, After after) {
  if (isPaddedBoardOrCube(fields, notation)) return Error{"9 cells or a cube's 9 rows? See --game"};
  if (auto found = paddedCells(fields, notation)) return *found;
  if (auto found = rowsWithSpaces(fields, notation)) return *found;
  return spellWords(notation.wordsOf(fields), notation, after);
}

Expected<Spelling> spellLine(Fields fields, const Notation& notation, After after) {
  const std::size_t withBars = fields.size();
  fields = withoutOuterBars(std::move(fields), notation);
  if (fields.size() == 1) {
    const bool hasMargin = withBars > 1 && fields[0].text.size() > 2 * notation.width();
    if (auto row = spacedRow(fields[0].text, hasMargin ? 1 : 0, notation)) return *row;
  }
  Expected<Spelling> found = spellColumns(fields, notation, after);
  const std::string_view start =
      std::string_view(fields[0].text).substr(0, 2 * notation.width() - 1);
  if (found && withBars == fields.size() && (start.starts_with(' ') || holds(start, "  ")))
    found->spacing = Spelling::Spacing::Wider;
  const bool hasBars =
      fields.size() >= std::max<std::size_t>(notation.width(), 2) && fields[1].separator == '|';
  if (!found || !hasBars || notation.isBoard(found->cells.size())) return found;
  // In the row ` |X| `, the spaces are cells that were written, and no bar is a stray one.
  for (std::size_t at = 0; at < found->cells.size(); ++at) {
    if (found->cells[at].text.empty() && !fields[at].text.empty())
      found->cells[at] = {" ", Symbol::Blank};
  }
  return found;
}

bool followsLineBreak(const Field& field) { return field.separator == '\n'; }

// `|X  |\n|XXO|\n|OO |`, perhaps with rules. There are no rows if a line is something else.
std::vector<Spelling> rowPerLine(FieldSpan fields, const Notation& notation) {
  std::vector<Spelling> rows;
  for (auto first = fields.begin(); first != fields.end();) {
    const auto end = std::find_if(first + 1, fields.end(), followsLineBreak);
    Fields line(std::exchange(first, end), end);
    const std::string text(cli::trimmed(joinedText(line)));
    if (text.size() > notation.width() && (isOnly(text, "-_+=") || isDrawnRule(text))) continue;
    line[0].separator = '\0';
    Expected<Spelling> row = spellLine(std::move(line), notation, After::Anything);
    const bool isBelowRest = !rows.empty() && !rows.back().rest.empty();
    if (!row || row->cells.size() != notation.width() || isBelowRest) return {};
    rows.push_back(std::move(*row));
  }
  return rows;
}

}  // namespace

Expected<Spelling> spellColumns(FieldSpan columns, const Notation& notation, After after) {
  Expected<Spelling> found = firstThatFits(columns, notation, after);
  const std::string& first = columns[0].text;
  if ((!found || !notation.isBoardOrRow(found->cells.size())) && notation.isBoard(first.size())) {
    if (auto letter = findLetterInDoubt(notation.tokensOf(first))) return *letter;
  }
  if (!found) return found;
  if (after != After::NamedColumns) {
    if (auto surplus = findSurplusCells(found->cells, found->rest, notation)) return *surplus;
  }
  if (notation.isBoardOrRow(found->cells.size())) return found;
  const bool spacesAreCells = first.size() > 3 && isMarksAndSpaces(first, notation);
  return notation.wrongCount(spacesAreCells ? first.size() : found->cells.size());
}

Expected<Spelling> spell(std::string_view text, const Notation& notation, After after) {
  if (leavesListOpen(text)) return Error{"a bracket is never closed"};
  Fields fields = withoutQuotes(splitFields(text));
  const auto breaks = std::ranges::count_if(fields, followsLineBreak);
  if (breaks == 0) return spellLine(std::move(fields), notation, after);
  const std::vector<Spelling> rows = rowPerLine(fields, notation);
  if (notation.isBoard(rows.size() * notation.width())) return joinRows(rows);
  Expected<Spelling> found = spellLine(std::move(fields), notation, after);
  const bool leavesRows = found && breaks > 1 && std::ranges::any_of(found->rest, followsLineBreak);
  if (leavesRows) return Error{"its lines are not the rows of one board"};
  return found;
}

Expected<Spelling> joinRows(std::span<const Spelling> rows) {
  Spelling grid{.rest = rows.back().rest};
  bool hasSpaceAsCell = false;
  bool isWrittenOtherwise = false;
  for (const Spelling& row : rows) {
    grid.cells.insert(grid.cells.end(), row.cells.begin(), row.cells.end());
    if (!row.isParted && count(row.cells, Symbol::Blank) > 0) {
      hasSpaceAsCell = true;
    } else if (row.isParted || count(row.cells, Symbol::Empty) > 0) {
      isWrittenOtherwise = true;
    }
  }
  const auto has = [&](Spelling::Spacing kind) {
    return std::ranges::count(rows, kind, &Spelling::spacing) > 0;
  };
  if (has(Spelling::Spacing::Single) && has(Spelling::Spacing::Wider))
    return Error{
        "the rows are spaced differently, so a mark's column is unclear; write - for an empty "
        "cell"};
  // Among `X . .`, the row `O O` more likely lacks a cell than has an empty one.
  if (!hasSpaceAsCell || !isWrittenOtherwise) return grid;
  return Error{"a row has a space for a cell, unlike the others; is a cell missing?"};
}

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

bool isDrawnRule(std::string_view line) {
  if (!isOnly(line, "-=+| ")) return false;
  return std::ranges::count(line, '+') >= 2 || (holds(line, '=') && !holds(line, '-'));
}

}  // namespace ttt::spelling
