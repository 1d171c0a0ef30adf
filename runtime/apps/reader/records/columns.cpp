#include "records/columns.hpp"

#include <algorithm>
#include <array>

#include "records/prose.hpp"

namespace ttt::reader {
namespace {

constexpr std::string_view kDelimiters = ",;\t|";

// `placeOf` gives the place of one column, or nothing.
Places placesOf(std::string_view wanted, char joiner, const auto& placeOf) {
  if (const auto whole = placeOf(wanted)) return {*whole};
  for (std::size_t at = 0; at < wanted.size(); ++at) {
    if (wanted[at] != joiner) continue;
    const auto first = placeOf(wanted.substr(0, at));
    const auto second = placeOf(wanted.substr(at + 1));
    if (first && second) return {*first, *second};
  }
  return {};
}

Places placesNumbered(std::string_view wanted, char joiner) {
  return placesOf(wanted, joiner, [](std::string_view text) -> std::optional<std::size_t> {
    const std::size_t number = cli::parseNumber<std::size_t>(cli::trimmed(text)).value_or(0);
    if (number == 0) return std::nullopt;
    return number - 1;
  });
}

// The first that no quotes or closed list hold, or else a space.
char delimiterOf(std::string_view line) {
  const bool isOpen = leavesListOpen(line);
  int depth = 0;
  bool isQuoted = false;
  for (const char one : line) {
    if (one == '"') isQuoted = !isQuoted;
    if (isQuoted) continue;
    if (cli::holds(kDelimiters, one) && (depth <= 0 || isOpen)) return one;
    depth += (cli::holds("[(", one) ? 1 : 0) - (cli::holds("])", one) ? 1 : 0);
  }
  return ' ';
}

Fields cutAt(char delimiter, std::string_view line, bool keepsLists = false) {
  if (isList(line)) return splitItems(cli::trimmed(line));
  Fields columns = splitColumns(line, delimiter, keepsLists);
  const auto isGap = [](const Field& column) { return column.text.empty() && !column.isQuoted; };
  if (delimiter == ' ') std::erase_if(columns, isGap);
  return columns;
}

// An option that can be a column's number says nothing about a line that holds the same number.
bool hasName(Names names, std::string_view name, char joiner = '\0') {
  return !placesNamed(name, names, joiner).empty() && placesNumbered(name, joiner).empty();
}

// Its letters, and the number that its digits make.
std::pair<std::string, std::optional<std::size_t>> partsOf(std::string_view name) {
  std::string letters;
  std::string digits;
  for (const char one : name) (cli::holds(cli::kDecimalDigits, one) ? digits : letters) += one;
  return {letters, cli::parseNumber<std::size_t>(digits)};
}

bool goRowByRow(Names names, std::size_t width) {
  const auto [stem, start] = partsOf(names[0]);
  const std::size_t first = start.value_or(0) % 10;
  bool areNumbers = first <= 1;                                      // c0, c1, c2, c3
  bool arePlaces = first <= 1;                                       // r0c0, r0c1, r0c2, r1c0
  bool areLetters = true;                                            // a, b, c, d
  bool areCorners = names.size() == 9 && cli::holds(names[0], 'l');  // top-left, or TL
  for (std::size_t cell = 0; cell < names.size(); ++cell) {
    const auto [letters, number] = partsOf(names[cell]);
    const std::size_t place = 10 * (first + cell / width) + first + cell % width;
    areNumbers = areNumbers && letters == stem && number == first + cell;
    arePlaces = arePlaces && letters == stem && number == place;
    areLetters = areLetters && names[cell] == std::string(1, static_cast<char>('a' + cell));
    areCorners = areCorners && (cell / 3 == 1 || letters.starts_with(cell < 3 ? 't' : 'b'));
  }
  return areNumbers || arePlaces || areLetters || areCorners;
}

// Bare numbers could be each empty cell's own, unless a name or an index column goes with them.
bool namesTheCells(Names names, const Notation& notation) {
  if (!orderedCells(names, notation) || hasName(names, "x")) return false;
  const auto isWord = [&](const std::string& name) {
    return name >= "a" && notation.symbolOf(name) == Symbol::Unknown;
  };
  return names[0].empty() || !notation.marks.empty() || std::ranges::any_of(names, isWord);
}

Header headerWith(char delimiter, std::string_view line, const Format& format) {
  // The words of a remark are no names.
  if (delimiter == ' ') line = line.substr(0, line.find(" # "));
  Header header;
  for (const Field& column : cutAt(delimiter, line)) {
    header.names.push_back(cli::lowerCase(cli::trimmed(column.text)));
  }
  const Names names = header.names;
  const bool hasBoard = hasName(names, "board");
  const bool hasMove = hasName(names, moveNameIn(names));
  // A title may well have one of the two words, and a mistyped record may end in both.
  const bool hasUsualNames = delimiter == ' '
                                 ? hasBoard && hasMove && isProse(line, format.notation)
                                 : hasBoard || hasMove;
  header.isCertain = hasUsualNames || hasName(names, format.boardColumn, '-') ||
                     hasName(names, format.moveColumn, ',') || hasName(names, format.sideColumn) ||
                     namesTheCells(names, format.notation);
  // A title has words, or in a spreadsheet mostly empty fields.
  const bool isTitle = delimiter == ' ' || 2 * std::ranges::count(names, "") > std::ssize(names);
  if (isTitle && !header.isCertain) header.names.clear();
  if (header.names.size() >= 2) header.delimiter = delimiter;
  return header;
}

// Whether a row that does not fit the header is read as if there were none. Under `board,move`, a
// board may be spelt with the header's own delimiter. And names with spaces may be a title's words.
bool mayIgnoreHeader(const Fields& row, const Format& format) {
  const Names names = format.header.names;
  const Places board = placesNamed("board", names);
  const Places move = placesNamed(moveNameIn(names), names);
  if (format.header.delimiter == ' ' && (row.size() < names.size() || board.empty() ||
                                         row[board[0]].text.size() < format.notation.cells())) {
    return true;
  }
  const std::size_t cells = format.notation.cells();
  const bool boardHasOwnColumn = board == Places{0} && row.size() > names.size() &&
                                 row[0].text.size() >= cells && row[1].text.size() < cells;
  return !boardHasOwnColumn && (board.empty() || board[0] == 0) && (move.empty() || move[0] == 1) &&
         firstAfterIndex(names, format.notation) == 0;
}

// For options that give columns by their numbers.
Fields numberedColumnsOf(std::string_view line, const Format& format) {
  const char delimiter = delimiterOf(line);
  Fields row = cutAt(delimiter, line);
  // The options count every delimiter, unless the board itself is a list.
  const std::size_t board = cli::parseNumber<std::size_t>(format.boardColumn).value_or(1) - 1;
  if (board < row.size() && leavesListOpen(row[board].text)) row = cutAt(delimiter, line, true);
  return row;
}

// `["X  |XXO|OO ", 8]`
bool areBoardAndCell(const Fields& items, const Notation& notation) {
  return items.size() == 2 && items[0].text.size() >= notation.cells() &&
         cli::trimmed(items[1].text).size() <= 2 && cli::wholeNumber(cli::trimmed(items[1].text));
}

}  // namespace

Header headerOf(std::string_view line, const Format& format) {
  Header first = headerWith(delimiterOf(line), line, format);
  // A name may hold another delimiter, as in `P(a|b),board,move`.
  for (const char delimiter : kDelimiters) {
    if (first.isCertain || !cli::holds(line, delimiter)) continue;
    Header other = headerWith(delimiter, line, format);
    if (other.isCertain && other.delimiter != '\0') return other;
  }
  return first;
}

Columns columnsOf(std::string_view line, const Format& format) {
  const Header& header = format.header;
  const bool isPlaced = format.placesColumns();
  const auto whole = [&] { return Fields(1, {std::string(line)}); };
  if (!isPlaced && !header.isCertain) {
    if (Fields items; isList(line) && areBoardAndCell(items = cutAt(',', line), format.notation)) {
      return {std::move(items)};
    }
    if (header.names.size() < format.notation.cells()) return {whole()};
  }
  if (!header.names.empty()) {
    Fields row = header.delimiter == '\0' ? whole() : cutAt(header.delimiter, line);
    if (row.size() > header.names.size()) row = cutAt(header.delimiter, line, true);
    if (row.size() == header.names.size()) return {std::move(row), header.names};
    if (!isPlaced && mayIgnoreHeader(row, format)) return {whole()};
    if (!isPlaced || header.isCertain) return {std::move(row), header.names};
  }
  return {numberedColumnsOf(line, format)};
}

Places placesNamed(std::string_view wanted, Names names, char joiner) {
  if (names.empty() || wanted.empty()) return {};
  return placesOf(wanted, joiner, [&](std::string_view name) -> std::optional<std::size_t> {
    const auto found = std::ranges::find(names, cli::lowerCase(cli::trimmed(name)));
    if (name.empty() || found == names.end()) return std::nullopt;
    return static_cast<std::size_t>(found - names.begin());
  });
}

Expected<Places> pickColumns(const Columns& columns, std::string_view usual,
                             std::string_view option, char joiner) {
  Places places = placesNamed(option.empty() ? usual : option, columns.names, joiner);
  for (const std::size_t place : places) {
    if (std::ranges::count(columns.names, columns.names[place]) == 1) continue;
    return Error{std::string(columns.isObject ? "two keys" : "two columns") + " are named " +
                 cli::inQuotes(columns.names[place])};
  }
  if (places.empty() && !option.empty()) {
    places = placesNumbered(option, joiner);
    if (places.empty()) return Error{"no column is named " + cli::inQuotes(option)};
  }
  if (places.empty() || std::ranges::max(places) < columns.fields.size()) return places;
  const std::string need = option.empty() ? "the header has " + std::to_string(columns.names.size())
                                          : cli::inQuotes(option) + " is asked for";
  return Error{counted(columns.fields.size(), "column") + ", where " + need};
}

std::string_view moveNameIn(Names names) {
  constexpr std::array kMoveNames{"best_move", "best move", "best-move",
                                  "bestmove",  "next_move", "action"};
  const auto isOther = [&](const std::string& name) {
    return std::ranges::count(kMoveNames, name) > 0;
  };
  if (std::ranges::count(names, "move") > 0 || std::ranges::count_if(names, isOther) != 1)
    return "move";
  return *std::ranges::find_if(names, isOther);
}

std::optional<std::size_t> orderedCells(Names names, const Notation& notation) {
  const std::size_t cells = notation.cells();
  for (std::size_t first = 0; first < cells && first + cells <= names.size(); ++first) {
    if (goRowByRow(names.subspan(first, cells), notation.width())) return first;
  }
  return std::nullopt;
}

bool isIndexName(std::string_view name) {
  constexpr std::array kNames{"", "#", "id", "idx", "index", "no", "nr", "row", "game", "student"};
  return std::ranges::count(kNames, name) > 0;
}

std::size_t firstAfterIndex(Names names, const Notation& notation) {
  // What is left is a column for each cell, or else a board and a move.
  const std::size_t needed = names.size() >= notation.cells() ? notation.cells() : 2;
  std::size_t first = 0;
  while (first + needed < names.size() && isIndexName(names[first])) ++first;
  return orderedCells(names, notation).value_or(first);
}

}  // namespace ttt::reader
