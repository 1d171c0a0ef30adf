#include "records/header.hpp"

#include <algorithm>
#include <array>

namespace ttt::reader {
namespace {

constexpr std::string_view kDelimiters = ",;\t|";

char firstDelimiterOf(Run fields) {
  const auto first = std::ranges::find_first_of(fields, kDelimiters, {}, &Field::separator);
  return first == fields.end() ? ' ' : first->separator;
}

Columns columnsOf(const Column& line, char delimiter) {
  if (line.isList()) return itemsOf(line.split->fields);
  Fields fields = splitColumns(line.text, delimiter);
  Columns columns;
  columns.reserve(fields.size());
  for (Field& field : fields) {
    const bool isGap = delimiter == ' ' && field.text.empty() && !field.isQuoted;
    if (!isGap) columns.push_back({std::move(field.text), field.isQuoted});
  }
  return columns;
}

// An option that is a number says nothing about a line that holds the same number.
bool hasName(Names names, std::string_view name, char joiner = '\0') {
  return !cli::isOnly(name, "0123456789,-") && !placesNamed(name, names, joiner).empty();
}

// Bare numbers could be each empty cell's own, unless a name or an index column goes with them.
bool numbersTheCells(Names names, const Notation& notation) {
  if (!countedCells(names, notation.cells()) || hasName(names, "x")) return false;
  const auto isWord = [&](const std::string& name) {
    return name >= "a" && notation.symbolOf(name) == Symbol::Unknown;
  };
  return names[0].empty() || !notation.marks.empty() || std::ranges::any_of(names, isWord);
}

bool isCertain(Names names, char delimiter, const Notation& notation) {
  const bool hasBoard = hasName(names, "board");
  const bool hasMove = hasName(names, "move");
  // A title may well have one of the two words.
  if (delimiter == ' ' ? hasBoard && hasMove : hasBoard || hasMove) return true;
  return hasName(names, notation.boardColumn, '-') || hasName(names, notation.moveColumn, ',') ||
         hasName(names, notation.sideColumn) || numbersTheCells(names, notation);
}

Header headerWith(char delimiter, const Column& line, const Notation& notation) {
  Header header;
  for (const Column& column : columnsOf(line, delimiter)) {
    header.names.push_back(cli::lowerCase(cli::trimmed(column.text)));
  }
  header.isCertain = isCertain(header.names, delimiter, notation);
  if (delimiter == ' ' && !header.isCertain) header.names.clear();  // They are a title's words.
  if (header.names.size() >= 2) header.delimiter = delimiter;
  header.isBoardAndMove =
      delimiter == ',' && header.names == std::vector<std::string>{"board", "move"};
  return header;
}

// Under `board,move`, a board may be spelt with the header's own delimiter.
bool hasOrderOfFreeLine(const Header& header, const Notation& notation) {
  const auto isAbsentOrAt = [&](std::string_view name, std::size_t place) {
    const Places places = placesNamed(name, header.names);
    return places.empty() || places[0] == place;
  };
  return isAbsentOrAt("board", 0) && isAbsentOrAt("move", 1) &&
         firstAfterIndex(header.names, notation.cells()) == 0;
}

// `["X  |XXO|OO ", 8]`
bool areBoardAndCell(const Columns& items, const Notation& notation) {
  return items.size() == 2 && items[0].text.size() >= notation.cells() &&
         cli::trimmed(items[1].text).size() <= 2 && cli::wholeNumber(cli::trimmed(items[1].text));
}

Record wholeLine(Column line) {
  Record record;
  record.columns.push_back(std::move(line));
  return record;
}

}  // namespace

Header headerOf(std::string_view line, const Notation& notation) {
  const Column whole{std::string(line), false, splitSpelling(line)};
  Header first = headerWith(firstDelimiterOf(whole.split->fields), whole, notation);
  // A name may hold another delimiter, as in `P(a|b),board,move`.
  for (const char delimiter : kDelimiters) {
    if (first.isCertain || !cli::holds(line, delimiter)) continue;
    Header other = headerWith(delimiter, whole, notation);
    if (other.isCertain && other.delimiter != '\0') return other;
  }
  return first;
}

Record recordOf(Column line, const Header& header, const Notation& notation) {
  const bool isPlaced = notation.placesColumns();
  const bool isNamed = header.isCertain || isPlaced || header.names.size() >= notation.cells();
  if (!isPlaced && line.isList()) {
    Columns items = itemsOf(line.split->fields);
    if (areBoardAndCell(items, notation) && !header.isCertain) return {std::move(items)};
  }
  if (!isPlaced && header.names.empty()) return wholeLine(std::move(line));

  Record row{header.delimiter == '\0' ? Columns{line} : columnsOf(line, header.delimiter),
             header.names};
  if (isNamed && row.columns.size() == header.names.size()) return row;
  if (isPlaced && !header.isCertain) {
    if (!line.split) line.split = splitSpelling(line.text);
    return {columnsOf(line, firstDelimiterOf(line.split->fields))};
  }
  const bool isFree = header.delimiter == ' ' || hasOrderOfFreeLine(header, notation);
  return isFree && !isPlaced ? wholeLine(std::move(line)) : row;
}

std::optional<std::size_t> countedCells(Names names, std::size_t cells) {
  for (std::size_t first = 0; first < cells && first + cells <= names.size(); ++first) {
    const std::string stem = names[first].substr(0, names[first].size() - 1);
    std::size_t number = names[first].ends_with('1') ? 1 : 0;
    const auto isNext = [&](const std::string& name) {
      return name == stem + std::to_string(number++);
    };
    if (std::ranges::all_of(names.subspan(first, cells), isNext)) return first;
  }
  return std::nullopt;
}

std::size_t firstAfterIndex(Names names, std::size_t cells) {
  constexpr std::array kIndexNames{"",   "#",   "id",   "idx",     "index", "no",
                                   "nr", "row", "game", "student", "move"};
  std::size_t first = 0;
  while (first + cells < names.size() && std::ranges::count(kIndexNames, names[first]) > 0) ++first;
  return countedCells(names, cells).value_or(first);
}

}  // namespace ttt::reader
