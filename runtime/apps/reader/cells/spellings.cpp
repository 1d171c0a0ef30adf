#include "cells/spellings.hpp"

#include <algorithm>
#include <utility>

#include "cells/marks.hpp"

namespace ttt::reader {
namespace {

constexpr std::string_view kUnevenRows = "its rows are not all the same length as the game's";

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
Run equalRowsOf(Run fields, const Notation& notation) {
  const auto isRow = [&](const Field& field) {
    return field.text.size() == fields[0].text.size() && isMarksAndSpaces(field.text, notation);
  };
  return {fields.begin(), std::ranges::find_if_not(fields, isRow)};
}

std::string joinedText(Run fields) {
  std::string text;
  for (const Field& field : fields) text += field.text;
  return text;
}

Fields copyOf(Run fields) { return {fields.begin(), fields.end()}; }

enum class Padding : std::uint8_t { AfterSeparators, AroundSeparators };

Fields without(Padding padding, Run padded) {
  Fields fields = copyOf(padded);
  for (std::size_t i = 1; i < fields.size() && fields[i].text.starts_with(' '); ++i) {
    fields[i].text.erase(0, 1);
    std::string& before = fields[i - 1].text;
    if (padding == Padding::AroundSeparators && before.ends_with(' ')) before.pop_back();
  }
  return fields;
}

std::optional<Spelling> unpaddedRows(Run fields, const Notation& notation) {
  const Run rows = equalRowsOf(fields, notation);
  const std::string text = joinedText(rows);
  const bool areRows = fields[0].text.size() % notation.width() == 0;
  if (!areRows || !notation.isBoardOrRow(text.size()) || !cli::holds(text, ' ')) return {};
  return Spelling{notation.tokensOf(text), copyOf(fields.subspan(rows.size()))};
}

// A row stands alone, or before a move. Before anything else it is the first of several cells.
bool mayFollowRow(Run rest) {
  return rest.empty() || (rest.size() == 1 && cli::wholeNumber(cli::trimmed(rest[0].text)));
}

// ` X |   | O |   | X |   |   |   |   `
bool isPaddedBoardOrCube(Run fields, const Notation& notation) {
  const Run rows = equalRowsOf(fields, notation);
  return rows.size() > 1 && notation.isBoard(rows.size()) && notation.isBoard(3 * rows.size()) &&
         std::ranges::all_of(rows, mayBePadded);
}

// Within a row every cell has the same separator, and no list ends.
bool hasEvenRows(Run cells, std::size_t width) {
  for (std::size_t i = 1; i < cells.size(); ++i) {
    if (i % width == 0) continue;
    const char separator = cells[i].separator;
    if (separator != cells[1].separator || separator == Field::kEndOfList) return false;
  }
  return true;
}

Result<Spelling> checked(Spelling found, bool isEven, const Notation& notation) {
  if (auto unknown = findUnknownCell(found.cells, notation)) return *unknown;
  if (!isEven && notation.isBoardOrRow(found.cells.size())) return Error{std::string(kUnevenRows)};
  return found;
}

Result<Spelling> firstThatFits(Run fields, const Notation& notation, Sequel sequel) {
  if (isPaddedBoardOrCube(fields, notation)) return Error{"9 cells or a cube's 9 rows? See --game"};
  if (auto found = paddedCells(fields, notation)) return *found;
  if (auto found = rowsWithSpaces(fields, notation)) return *found;
  const Fields words = notation.wordsOf(fields);
  const auto first = std::ranges::find_if_not(words, &Field::isBlank);
  const bool areCells = first == words.end() || notation.tokensOf(first->text).size() == 1;
  return areCells ? cellPerWord(words, notation, sequel) : rowPerWord(words, notation, sequel);
}

Result<Spelling> spellLine(Fields fields, const Notation& notation, Sequel sequel) {
  const std::size_t withBars = fields.size();
  fields = withoutOuterBars(std::move(fields), notation);
  if (fields.size() == 1) {
    const bool hasMargin = withBars > 1 && fields[0].text.size() > 2 * notation.width();
    if (auto row = spacedRow(fields[0].text, hasMargin ? 1 : 0, notation)) return *row;
  }
  return spellColumns(fields, notation, sequel);
}

bool followsLineBreak(const Field& field) { return field.separator == '\n'; }

}  // namespace

Fields withoutQuotes(Fields fields) {
  if (!fields[0].isQuoted) return fields;
  Fields inner = splitSpelling(fields[0].text).fields;
  if (inner.size() == 1) return fields;
  for (Field& field : inner) ++field.depth;
  inner.insert(inner.end(), fields.begin() + 1, fields.end());
  return inner;
}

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

std::optional<Spelling> spacedRow(std::string_view text, std::size_t margin,
                                  const Notation& notation) {
  if (text.size() != 2 * (notation.width() + margin) - 1) return std::nullopt;
  std::string cells;
  std::string gaps;
  for (std::size_t i = 0; i < text.size(); ++i) (i % 2 == margin ? cells : gaps) += text[i];
  if (!cli::isOnly(gaps, " ") || !isMarksAndSpaces(cells, notation)) return std::nullopt;
  return Spelling{.cells = notation.tokensOf(cells), .isParted = true};
}

std::optional<Spelling> paddedCells(Run fields, const Notation& notation) {
  const Run cells = equalRowsOf(fields, notation);
  if (cells.size() != 3 || notation.width() != 3 || !notation.isBoard(9)) return std::nullopt;
  if (!std::ranges::all_of(cells, mayBePadded)) return std::nullopt;
  const Tokens all = notation.tokensOf(joinedText(cells));
  if (all.size() != 9) return std::nullopt;
  return Spelling{{all[1], all[4], all[7]}, copyOf(fields.subspan(3)), true, all};
}

std::optional<Spelling> rowsWithSpaces(Run fields, const Notation& notation) {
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

Result<Spelling> cellPerWord(Run words, const Notation& notation, Sequel sequel) {
  const Run likeCells = words.first(countLikeCells(words, notation, sequel));
  const Run cells = words.first(countOfBoard(likeCells, 1, notation, sequel));
  Spelling found{.rest = copyOf(words.subspan(cells.size())), .isParted = true};
  found.cells.reserve(cells.size());
  for (const Field& cell : cells) found.cells.push_back({cell.text, notation.symbolOf(cell.text)});
  return checked(std::move(found), hasEvenRows(cells, notation.width()), notation);
}

Result<Spelling> rowPerWord(Run words, const Notation& notation, Sequel sequel) {
  // A blank between rows is a doubled separator. After them it is a column.
  Fields filled = copyOf(words);
  std::erase_if(filled, std::mem_fn(&Field::isBlank));
  const std::size_t size = notation.tokensOf(filled[0].text).size();
  const Run likeRows = Run(filled).first(countLikeRows(filled, notation));

  Spelling found;
  bool isEven = size % notation.width() == 0;
  for (std::size_t rows = countOfBoard(likeRows, size, notation, sequel); rows > 0;) {
    if (!words.front().isBlank()) {
      const Tokens row = notation.tokensOf(words.front().text);
      isEven = isEven && row.size() == size;
      found.cells.insert(found.cells.end(), row.begin(), row.end());
      --rows;
    }
    words = words.subspan(1);
  }
  found.rest = copyOf(words);
  return checked(std::move(found), isEven, notation);
}

std::optional<Spelling> rowPerLine(Run fields, const Notation& notation) {
  Spelling found;
  for (auto first = fields.begin(); first != fields.end();) {
    const auto end = std::find_if(first + 1, fields.end(), followsLineBreak);
    Fields line(std::exchange(first, end), end);
    const std::string text = joinedText(line);
    const bool isRule = text.size() > notation.width() && cli::isOnly(text, "-+=");
    if (isRule) continue;
    line[0].separator = '\0';
    Result<Spelling> row = spellLine(std::move(line), notation, Sequel::Unknown);
    if (!row || row->cells.size() != notation.width() || !found.rest.empty()) return std::nullopt;
    found.cells.insert(found.cells.end(), row->cells.begin(), row->cells.end());
    found.rest = std::move(row->rest);
  }
  if (!notation.isBoard(found.cells.size())) return std::nullopt;
  return found;
}

Result<Spelling> spellColumns(Run columns, const Notation& notation, Sequel sequel) {
  Result<Spelling> found = firstThatFits(columns, notation, sequel);
  if (!found) return found;
  if (sequel != Sequel::NamedColumns) {
    if (auto surplus = findSurplusCells(found->cells, found->rest, notation)) return *surplus;
  }
  if (notation.isBoardOrRow(found->cells.size())) return found;
  const std::string& first = columns[0].text;
  const bool spacesAreCells = first.size() > 3 && isMarksAndSpaces(first, notation);
  return notation.wrongCount(spacesAreCells ? first.size() : found->cells.size());
}

Result<Spelling> spell(Split text, const Notation& notation, Sequel sequel) {
  if (text.openLists > 0 && text.fields[0].depth > 0) return Error{"a bracket is never closed"};
  Fields fields = withoutQuotes(std::move(text.fields));
  const auto breaks = std::ranges::count_if(fields, followsLineBreak);
  if (breaks == 0) return spellLine(std::move(fields), notation, sequel);
  if (auto grid = rowPerLine(fields, notation)) return *grid;
  Result<Spelling> found = spellLine(std::move(fields), notation, sequel);
  const bool leavesRows = found && breaks > 1 && std::ranges::any_of(found->rest, followsLineBreak);
  if (leavesRows) return Error{"its lines are not the rows of one board"};
  return found;
}

}  // namespace ttt::reader
