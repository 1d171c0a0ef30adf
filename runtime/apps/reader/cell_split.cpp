#include "cell_split.hpp"

#include <algorithm>
#include <utility>

#include "spaced_rows.hpp"
#include "ttt/cli/text.hpp"

namespace ttt::reader {
namespace {

// A whole spelling in quotes, as CSV writes a field that has separators in it.
void unquote(Fields& fields) {
  Fields inner = fields[0].quoted ? splitFields(fields[0].text).fields : Fields{};
  if (inner.size() <= 1) return;
  for (Field& field : inner) field.inArray = true;
  inner.back().endsGroup = true;
  fields.erase(fields.begin());
  fields.insert(fields.begin(), inner.begin(), inner.end());
}

// The outer bars of `|X O|` or `| X | O |   |` part no cells, but those of `|X|` do.
void unframe(Fields& fields) {
  const auto bars = static_cast<std::size_t>(std::ranges::count(fields, '|', &Field::separator));
  if (bars < 2 || fields[1].separator != '|' || !isBlank(fields[0]) || !isBlank(fields[bars])) {
    return;
  }
  const bool framesOneField = bars == 2 && fields[1].text.size() >= kRowCells &&
                              (fields[0].text.empty() || !mayBePadded(fields[1])) &&
                              fields[2].text.size() < kRowCells;
  if (!framesOneField && !isWholeCount(bars - 1)) return;
  fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(bars));
  fields.erase(fields.begin());
}

bool isOneCell(const Field& word) {
  return isKnown(word.text) || (charactersOf(word.text).size() == 1 && word.text != "#");
}

// How many cells a text spells, perhaps with a slip in it. None if it is something else.
std::size_t cellsIn(const std::string& text, bool numbersAreCells) {
  const auto isCell = [&](const std::string& cell) {
    return symbolOf(cell) == Symbol::Number ? numbersAreCells || cell == "0"
                                            : isKnown(cell) || isLongDash(cell);
  };
  if (isKnown(text)) return isCell(text) ? 1 : 0;
  const CellTexts cells = charactersOf(text);
  return 3 * std::ranges::count_if(cells, isCell) >= 2 * std::ssize(cells) ? cells.size() : 0;
}

// Whether a word is another row or layer like `first`, perhaps a mistyped one.
bool isAnotherRow(const Field& word, const Field& first) {
  const std::size_t width = charactersOf(first.text).size();
  const bool hasDigits = first.text.find_first_of("0123456789") != std::string::npos;
  const std::size_t cells = cellsIn(word.text, width <= kRowCells || hasDigits);
  const std::size_t slack = cli::parseNumber<int>(word.text) ? 0 : width / 3;
  return word.separator == '/' || (cells + slack >= width && cells <= width + slack);
}

// Whether the words from `end` on, which look like more cells, are further columns instead.
bool startsColumns(Run words, std::size_t end, Tail tail) {
  const Run board = words.first(end);
  const Field& next = words[end];
  const Symbol symbol = symbolOf(next.text);
  const auto isAlike = [&](const Field& word) { return symbolOf(word.text) == symbol; };
  const auto isPartedAlike = [&](const Field& word) { return word.separator == next.separator; };
  if (tail.hasHeader || (board.back().inArray && !next.inArray)) return true;
  if (next.separator == '/') return false;
  if (next.separator != ' ' && std::ranges::none_of(board, isPartedAlike)) return true;
  const bool isLast = words.size() == end + 1;
  if (tail.hasMove && isLast && (symbol == Symbol::Number || next.text.size() == 4)) return true;
  if (symbol != Symbol::Number && symbol != Symbol::Blank) return false;
  return std::ranges::none_of(board, isAlike) ||
         (symbol == Symbol::Number && std::stoi(next.text) > 2);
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
    const bool startsRow = board[i - 1].endsGroup || board[i].separator != board[1].separator;
    const bool isUneven =
        width == 1 ? startsRow && i % kRowCells != 0 : charactersOf(board[i].text).size() != width;
    if (isUneven) throw ReadError("its rows are not all the same length");
  }
}

Spelling readCellPerWord(Run words, Tail tail) {
  // Within an array, or among enough words for a board, an odd word is a mistyped cell.
  std::size_t count = 0;
  while (count < words.size() &&
         (isOneCell(words[count]) || (words[count].inArray && !tail.hasMove) ||
          (count < kClassicCells && count + 1 < words.size() && words.size() >= kClassicCells))) {
    ++count;
  }
  const bool isWholeArray = !tail.hasMove && words.back().inArray;
  const Run board = words.first(isWholeArray ? count : wordsOfBoard(words.first(count), 1, tail));
  Spelling spelling{{}, Fields(words.begin() + std::ssize(board), words.end()), true};
  for (const Field& word : board) spelling.cells.push_back(word.text);
  checkSymbols(spelling.cells);
  if (isWholeCount(board.size())) checkEven(board, 1);
  return spelling;
}

// Words that are a row, a layer or the whole board each. A doubled separator may part them.
Spelling readRowPerWord(Run words, Tail tail) {
  Fields rows{words[0]};
  std::size_t next = 1;
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (isBlank(words[i])) continue;
    if (!isAnotherRow(words[i], words[0])) break;
    rows.push_back(words[i]);
    next = i + 1;
  }
  const std::size_t width = charactersOf(words[0].text).size();
  const Run board = Run(rows).first(wordsOfBoard(rows, width, tail));
  Spelling spelling{charactersOf(board), Fields(rows.begin() + std::ssize(board), rows.end())};
  spelling.rest.insert(spelling.rest.end(), words.begin() + static_cast<std::ptrdiff_t>(next),
                       words.end());
  checkSymbols(spelling.cells);
  if (isWholeCount(spelling.cells.size())) checkEven(board, width);
  return spelling;
}

Spelling readWords(Run words, Tail tail) {
  const auto first = std::ranges::find_if_not(words, isBlank);
  if (first == words.end() || isOneCell(*first)) return readCellPerWord(words, tail);
  return readRowPerWord({first, words.end()}, tail);
}

// A classic board before most of two more is the first layer of a cube that has a slip in it.
void checkIsNoCube(const Spelling& spelling) {
  const auto has = [&](Symbol symbol) {
    return std::ranges::count(spelling.cells, symbol, symbolOf) > 0;
  };
  const bool isFull = !has(Symbol::Empty) && !has(Symbol::Blank) && !has(Symbol::Number);
  std::size_t more = 0;
  for (const Field& field : spelling.rest) {
    const bool isPadding = field.text.empty() && !has(Symbol::Blank) && !isFull;
    if (!isPadding) more += cellsIn(field.text, has(Symbol::Number) || isFull);
  }
  if (more > kClassicCells + 2) {
    throw ReadError("this looks like a cube with a slip in it: about " +
                    std::to_string(kClassicCells + more) + " cells, in uneven or misspelt layers");
  }
}

}  // namespace

std::string Spelling::nextColumn() const {
  if (rest.empty()) return "";
  std::string text = rest[0].text;
  for (std::size_t i = 1; i < rest.size(); ++i) {
    const bool isSameColumn = rest[i].separator == '/' ||
                              (rest[i].inArray && rest[0].inArray && !rest[i - 1].endsGroup) ||
                              (rest[i].separator == ' ' && rest[0].separator != ' ');
    if (!isSameColumn) break;
    text += rest[i].separator + rest[i].text;
  }
  return text;
}

ReadError wrongCount(std::size_t cells) {
  return ReadError{counted(cells, "cell") + ", where 9 or 27 are needed"};
}

Fields unwrapped(Fields fields) {
  unquote(fields);
  unframe(fields);
  return fields;
}

Spelling findCells(const Fields& fields, Tail tail) {
  std::optional<Spelling> spaced = findSpacedCells(fields);
  Spelling spelling = spaced ? std::move(*spaced) : readWords(splitWords(fields), tail);
  if (spelling.cells.size() == kClassicCells && !tail.hasHeader) checkIsNoCube(spelling);
  if (isWholeCount(spelling.cells.size())) return spelling;
  const std::string& first = fields[0].text;
  const bool hasSpacesAsCells = first.size() > kRowCells && first.find("  ") != std::string::npos &&
                                first.find_first_not_of("XOxo ") == std::string::npos;
  throw wrongCount(hasSpacesAsCells ? first.size() : spelling.cells.size());
}

}  // namespace ttt::reader
