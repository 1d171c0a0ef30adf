#include "spaced_rows.hpp"

#include <algorithm>

#include "ttt/cli/text.hpp"

namespace ttt::reader {
namespace {

bool isMarksAndSpaces(const Field& field) {
  return field.text.find_first_not_of("XOxo0 ") == std::string::npos;
}

// Rows or layers of equal width, or the whole board in one field.
std::optional<Spelling> readRows(Run fields) {
  const std::size_t width = fields[0].text.size();
  const auto isRow = [width](const Field& field) {
    return field.text.size() == width && isMarksAndSpaces(field);
  };
  const Run rows(fields.begin(), std::ranges::find_if_not(fields, isRow));
  const Run rest = fields.subspan(rows.size());
  const CellTexts cells = charactersOf(rows);
  if (!isWholeCount(width) || !isWholeCount(cells.size()) || std::ranges::count(cells, " ") == 0) {
    return std::nullopt;
  }
  const bool isPadded = width == kRowCells && std::ranges::all_of(rows, mayBePadded);
  if (isPadded && rows.size() == kClassicCells) {
    throw ReadError("these could be 9 padded cells or 9 rows of a cube; write - for empty cells");
  }
  if (isPadded && rows.size() == kRowCells) {
    return Spelling{{cells[1], cells[4], cells[7]}, Fields(rest.begin(), rest.end()), true, cells};
  }
  // A row stands alone, or before a move. Before anything else it is the first of several cells.
  const bool standsAlone =
      rest.empty() || (rest.size() == 1 && symbolOf(cli::trimmed(rest[0].text)) == Symbol::Number);
  if (cells.size() == kRowCells && !standsAlone) return std::nullopt;
  return Spelling{cells, Fields(rest.begin(), rest.end())};
}

// The fields with one space taken off after each separator, and `before` it too if that is set.
std::optional<Fields> withoutPadding(Fields fields, bool before) {
  for (std::size_t i = 1; i < fields.size(); ++i) {
    if (!fields[i].text.starts_with(' ') || (before && !fields[i - 1].text.ends_with(' '))) {
      return i >= kRowCells ? std::optional(fields) : std::nullopt;
    }
    fields[i].text.erase(0, 1);
    if (before) fields[i - 1].text.pop_back();
  }
  return fields;
}

}  // namespace

bool mayBePadded(const Field& field) {
  const std::string& text = field.text;
  return !field.quoted && field.separator != '/' && text.size() == kRowCells && text[0] == ' ' &&
         text[2] == ' ';
}

std::optional<Spelling> findSpacedCells(const Fields& fields) {
  const std::string& first = fields[0].text;
  if (fields.size() == 1 && first.size() == 5 && first[1] == ' ' && first[3] == ' ' &&
      isMarksAndSpaces(fields[0])) {
    return Spelling{{{first[0]}, {first[2]}, {first[4]}}, {}, true};
  }
  if (auto spelling = readRows(fields)) return spelling;
  for (const bool before : {false, true}) {
    const auto bare = withoutPadding(fields, before);
    auto spelling = bare ? readRows(*bare) : std::nullopt;
    if (spelling && spelling->cells.size() > kRowCells) return spelling;
  }
  return std::nullopt;
}

}  // namespace ttt::reader
