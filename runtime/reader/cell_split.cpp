#include "cell_split.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <span>

#include "ttt/cli/text.hpp"

namespace ttt::reader {
namespace {

using Run = std::span<const Field>;

bool isWholeCount(std::size_t cells) {
  return cells == kRowCells || cells == kClassicCells || cells == kCubeCells;
}

CellTexts charactersOf(std::string_view text) {
  CellTexts characters;
  while (!text.empty()) {
    characters.emplace_back(text.substr(0, std::max<std::size_t>(cli::characterSize(text), 1)));
    text.remove_prefix(characters.back().size());
  }
  return characters;
}

CellTexts charactersOf(Run run) {
  std::string text;
  for (const Field& field : run) text += field.text;
  return charactersOf(text);
}

bool isOneCell(const Field& field) {
  return symbolOf(field.text) != Symbol::Unknown || charactersOf(field.text).size() == 1;
}

// Whether a field is another row or layer like `first`, perhaps a mistyped one.
bool isAnotherRow(const Field& field, const Field& first) {
  if (field.separator == '/') return true;
  const CellTexts cells = charactersOf(field.text);
  const auto known = std::ranges::count_if(
      cells, [](const std::string& cell) { return symbolOf(cell) != Symbol::Unknown; });
  const auto width = std::ssize(charactersOf(first.text));
  const bool isNumber = cli::parseNumber<int>(field.text).has_value();
  const auto slack = isNumber ? 0 : width / 3;
  return std::abs(std::ssize(cells) - width) <= slack && 3 * known >= 2 * std::ssize(cells);
}

// The column after the board, with its words joined again, so that "7 8" is not taken for 7.
std::string firstColumnOf(Run rest) {
  if (rest.empty()) return "";
  std::string text = rest[0].text;
  for (std::size_t i = 1; i < rest.size() && rest[i].separator == ' '; ++i) {
    if (rest[0].separator != ' ') text += ' ' + rest[i].text;
  }
  return std::string(cli::trimmed(text.substr(0, text.find('#'))));
}

// A whole spelling in quotes, as CSV writes a field that has separators in it.
void unquote(Fields& fields) {
  Fields inner = fields[0].quoted ? splitFields(fields[0].text).fields : Fields{};
  if (inner.size() <= 1) return;
  inner.back().endsGroup = true;
  fields.erase(fields.begin());
  fields.insert(fields.begin(), inner.begin(), inner.end());
}

// ` X `: one cell with padding, or a row with a mark in its middle.
bool mayBePadded(const Field& field) {
  const std::string& text = field.text;
  if (field.quoted || field.separator == '/') return false;
  return text.size() == kRowCells ? text[0] == ' ' && text[2] == ' '
                                  : cli::trimmed(text).size() <= 1;
}

// The left bar of `|X O|` or `| X | O |   |` opens no cell, but that of `|X|` or `|X|O` does.
void unframe(Fields& fields) {
  const auto bars = static_cast<std::size_t>(std::ranges::count(fields, '|', &Field::separator));
  if (bars < 2 || fields[1].separator != '|' || !isBlank(fields[0]) || !isBlank(fields[bars]))
    return;
  const bool framesOneField = bars == 2 && fields[1].text.size() >= kRowCells &&
                              (fields[0].text.empty() || !mayBePadded(fields[1])) &&
                              fields[2].text.size() < kRowCells;
  if (!framesOneField && !isWholeCount(bars - 1)) return;
  fields[bars - 1].endsGroup = true;
  fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(bars));
  fields.erase(fields.begin());
}

// Fields of equal width in which spaces are the empty cells.
std::optional<Spelling> readSpacedRows(Run fields) {
  if (!isWholeCount(fields[0].text.size())) return std::nullopt;
  std::size_t count = 1;
  while (count < fields.size() && isAnotherRow(fields[count], fields[0])) ++count;
  const Run rows = fields.first(count);
  const CellTexts cells = charactersOf(rows);
  const auto marksEmpty = [](const std::string& cell) {
    return symbolOf(cell) == Symbol::Empty || (symbolOf(cell) == Symbol::Number && cell != "0");
  };
  const auto isEven = [&](const Field& row) { return row.text.size() == rows[0].text.size(); };
  const bool isTrimmedGridRow =
      count < kRowCells && fields.size() == kRowCells && std::ranges::all_of(fields, mayBePadded);
  if (std::ranges::count(cells, " ") == 0 || std::ranges::any_of(cells, marksEmpty) ||
      !std::ranges::all_of(rows, isEven) || isTrimmedGridRow) {
    return std::nullopt;
  }
  Spelling spelling{cells, firstColumnOf(fields.subspan(count))};
  if (count == 1 || !std::ranges::all_of(rows, mayBePadded) || cells.size() != 3 * count) {
    return spelling;
  }
  if (count == kClassicCells) {
    throw ReadError("these could be 9 padded cells or 9 rows of a cube; write - for empty cells");
  }
  if (count != kRowCells) return std::nullopt;
  return Spelling{{cells[1], cells[4], cells[7]}, spelling.nextColumn, true, cells};
}

// Whether the words from `end` on, which look like more cells, are further columns instead.
bool startsColumns(Run words, std::size_t end, Tail tail) {
  const Run board = words.first(end);
  const Field& next = words[end];
  const Symbol symbol = symbolOf(next.text);
  const auto isAlike = [&](const Field& word) { return symbolOf(word.text) == symbol; };
  const auto isPartedAlike = [&](const Field& word) { return word.separator == next.separator; };
  if (tail.hasHeader) return true;
  if (words.size() >= 2 * end || next.separator == '/') return false;  // A cube, mistyped.
  if (board.back().endsGroup && !board[end / 3 - 1].endsGroup) return true;
  if (std::ranges::none_of(board, isPartedAlike) && next.separator != ' ') return true;
  if (symbol == Symbol::Number) {
    const auto number = static_cast<std::size_t>(std::stoi(next.text));
    const bool couldBeCell = number <= 2 || number == end || number == end + 1;
    if (!couldBeCell || (tail.hasMove && words.size() == end + 1)) return true;
  }
  return (symbol == Symbol::Number || symbol == Symbol::Blank) &&
         std::ranges::none_of(board, isAlike);
}

// How many of the words that look like cells or rows are the board's.
std::size_t wordsOfBoard(Run words, std::size_t width, Tail tail) {
  const std::size_t whole = words.size() * width >= kCubeCells ? kCubeCells : kClassicCells;
  const std::size_t end = whole / width;
  if (whole % width == 0 && end >= kRowCells && words.size() > end) {
    return startsColumns(words, end, tail) ? end : words.size();
  }
  const bool isRowAndComma = words.size() == kRowCells + 1 && words[kRowCells - 1].endsGroup;
  return isRowAndComma && width == 1 ? kRowCells : words.size();
}

void checkEven(Run board, std::size_t width) {
  for (std::size_t i = 1; i < board.size(); ++i) {
    const bool startsRow = board[i - 1].endsGroup ||
                           (board[i].separator != board[1].separator && board[i].separator != ' ');
    const bool isUneven =
        width == 1 ? startsRow && i % kRowCells != 0 : charactersOf(board[i].text).size() != width;
    if (isUneven) throw ReadError("its rows are not all the same length");
  }
}

// Words that are a cell each, or a row, a layer or the whole board each.
Spelling readWords(Run words, Tail tail) {
  const auto firstText = std::ranges::find_if_not(words, isBlank);
  const bool cellPerWord = firstText == words.end() || isOneCell(*firstText);
  if (!cellPerWord) words = Run(firstText, words.end());
  const std::size_t width = cellPerWord ? 1 : charactersOf(words[0].text).size();
  const auto isPartOfBoard = [&](const Field& word) {
    return cellPerWord ? isOneCell(word) && word.text != "#" : isAnotherRow(word, words[0]);
  };
  const Run run(words.begin(), std::find_if_not(words.begin() + 1, words.end(), isPartOfBoard));
  const Run board = run.first(wordsOfBoard(run, width, tail));

  Spelling spelling{{}, firstColumnOf(words.subspan(board.size())), cellPerWord};
  if (cellPerWord) {
    const bool hasOddCell = board.size() < kClassicCells && words.size() > kClassicCells - 1 &&
                            board.size() + 1 < words.size();
    for (const Field& word : words.first(board.size() + (hasOddCell ? 1 : 0))) {
      spelling.cells.push_back(word.text);
    }
  } else {
    spelling.cells = charactersOf(board);
  }
  checkSymbols(spelling.cells);
  if (isWholeCount(spelling.cells.size())) checkEven(board, width);
  return spelling;
}

}  // namespace

ReadError wrongCount(std::size_t cells) {
  return ReadError{cli::counted(cells, "cell") + ", where 9 or 27 are needed"};
}

Spelling findCells(Fields fields, Tail tail) {
  unquote(fields);
  unframe(fields);
  std::optional<Spelling> spelling = readSpacedRows(fields);
  if (!spelling) spelling = readWords(splitWords(fields), tail);
  checkSymbols(spelling->cells);
  const std::string& first = fields[0].text;
  const bool isSpacedBoard = first.find("  ") != std::string::npos &&
                             first.find_first_not_of("XOxo ") == std::string::npos;
  if (!isWholeCount(spelling->cells.size())) {
    throw wrongCount(isSpacedBoard && first.size() > kRowCells ? first.size()
                                                               : spelling->cells.size());
  }
  return *spelling;
}

}  // namespace ttt::reader
