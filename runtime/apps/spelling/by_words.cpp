#include "by_words.hpp"

#include <algorithm>
#include <functional>

namespace ttt::spelling {
namespace {

// The cells that a word spells, if two in three of its characters are cells. Otherwise 0.
std::size_t cellsSpelt(const Field& word, bool numbersAreCells, const Notation& notation) {
  const auto isCell = [&](const Token& token) {
    if (token.symbol == Symbol::Number) return numbersAreCells || token.text == "0";
    return token.symbol != Symbol::Unknown || token.text == "0" || token.isLongDash();
  };
  const Tokens tokens = notation.tokensOf(word.text);
  return 3 * std::ranges::count_if(tokens, isCell) >= 2 * std::ssize(tokens) ? tokens.size() : 0;
}

bool looksLikeCell(FieldSpan words, std::size_t at, const Notation& notation, After after) {
  const Field& word = words[at];
  const bool isAmongEnough = at < notation.cells() && words.size() >= notation.cells();
  if (isAmongEnough && at + 1 < words.size()) return true;
  if (word.depth > 0 && after != After::Move) return true;
  const bool startsComment = word.text == "#" && notation.marks.empty();
  return !startsComment && (word.text.size() == 1 || notation.tokensOf(word.text).size() == 1);
}

// A blank or a number is no cell of a board that has no other, and no cell is a number above 2.
bool isOfAnotherKind(const Field& word, FieldSpan board, const Notation& notation) {
  const auto symbolOf = [&](const Field& each) { return notation.symbolOf(each.text); };
  const Symbol kind = symbolOf(word);
  if (kind != Symbol::Blank && kind != Symbol::Number) return false;
  return std::ranges::count(board, kind, symbolOf) == 0 || cli::wholeNumber(word.text) > 2;
}

bool isOnlyAMove(FieldSpan words, const Notation& notation) {
  if (startsWithPair(words)) return words.size() == 2;
  const std::string& text = words[0].text;
  const bool isNone = text.size() == 4 && notation.symbolOf(text) == Symbol::Empty;
  return words.size() == 1 && (isNone || cli::wholeNumber(text));
}

// Whether `rest`, which looks like more cells, is further columns instead.
bool startsColumns(FieldSpan board, FieldSpan rest, const Notation& notation, After after) {
  const Field& next = rest.front();
  const bool hasListEnded = board.back().depth > 0 && next.depth == 0;
  if (after == After::NamedColumns || hasListEnded) return true;
  if (next.separator == '/' || (next.depth > 0 && after != After::Move)) return false;
  const bool isNewSeparator = std::ranges::count(board, next.separator, &Field::separator) == 0;
  if (next.separator != ' ' && isNewSeparator) return true;
  if (after == After::Move && isOnlyAMove(rest, notation)) return true;
  return isOfAnotherKind(next, board, notation);
}

// How many of the words at the start look like cells, mistyped ones too.
std::size_t countLikeCells(FieldSpan words, const Notation& notation, After after) {
  std::size_t count = 1;
  while (count < words.size() && looksLikeCell(words, count, notation, after)) ++count;
  return count;
}

// The same for rows, layers or boards, of `size` cells like the first word. None may be blank.
std::size_t countLikeRows(FieldSpan words, std::size_t size, const Notation& notation) {
  const bool numbersAreCells =
      size <= notation.width() ||
      words[0].text.find_first_of(cli::kDecimalDigits) != std::string::npos;
  const auto looksLikeRow = [&](const Field& word) {
    const std::size_t found = cellsSpelt(word, numbersAreCells, notation);
    const std::size_t slack = cli::parseNumber<int>(word.text) ? 0 : size / 3;
    return word.separator == '/' || (found + slack >= size && found <= size + slack);
  };
  std::size_t count = 1;
  while (count < words.size() && looksLikeRow(words[count])) ++count;
  return count;
}

// How many of those, of `size` cells each, are the board's. The others are further columns.
std::size_t countOfBoard(FieldSpan words, std::size_t size, const Notation& notation, After after) {
  // `[X,O,X],` is a row of a grid, with the comma that leads to the next.
  const bool endsOutsideList = words.back().depth < words.front().depth;
  if (endsOutsideList && words.size() == notation.width() + 1) return notation.width();

  const std::size_t most = notation.mostCells();
  const std::size_t cells = words.size() * size >= most ? most : notation.cells();
  const std::size_t needed = cells / size;
  if (cells % size != 0 || needed == 1 || words.size() <= needed) return words.size();
  const bool ends = startsColumns(words.first(needed), words.subspan(needed), notation, after);
  return ends ? needed : words.size();
}

// Within a row every cell has the same separator, and no list ends.
bool hasEvenRows(FieldSpan cells, std::size_t width) {
  for (std::size_t i = 1; i < cells.size(); ++i) {
    if (i % width == 0) continue;
    const char separator = cells[i].separator;
    if (separator != cells[1].separator || separator == Field::kEndOfList) return false;
  }
  return true;
}

Expected<Spelling> checked(Spelling found, bool isEven, const Notation& notation) {
  if (auto unknown = notation.findUnknownCell(found.cells)) return *unknown;
  if (!isEven && notation.isBoardOrRow(found.cells.size())) {
    return Error{"its rows are not all the same length as the game's"};
  }
  return found;
}

// `x,b,b,x,x,o,o,o,b`
Expected<Spelling> cellPerWord(FieldSpan words, const Notation& notation, After after) {
  const FieldSpan likeCells = words.first(countLikeCells(words, notation, after));
  const FieldSpan cells = words.first(countOfBoard(likeCells, 1, notation, after));
  Spelling found{.rest = copyOf(words.subspan(cells.size())), .isParted = true};
  found.cells.reserve(cells.size());
  for (const Field& cell : cells) found.cells.push_back({cell.text, notation.symbolOf(cell.text)});
  return checked(std::move(found), hasEvenRows(cells, notation.width()), notation);
}

// `X--/XXO/OO-`, or a word for each layer, or one for the board.
Expected<Spelling> rowPerWord(FieldSpan words, const Notation& notation, After after) {
  // A blank between rows is a doubled separator. After them it is a column.
  Fields filled = copyOf(words);
  std::erase_if(filled, std::mem_fn(&Field::isBlank));
  const std::size_t size = notation.tokensOf(filled[0].text).size();
  const FieldSpan likeRows = FieldSpan(filled).first(countLikeRows(filled, size, notation));

  Spelling found;
  bool isEven = size % notation.width() == 0;
  for (std::size_t rows = countOfBoard(likeRows, size, notation, after); rows > 0;) {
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

}  // namespace

bool startsWithPair(FieldSpan words) {
  if (words.size() < 2 || words[0].listsOpened == 0) return false;
  const auto isInList = [&](const Field& word) {
    return word.depth - word.listsOpened >= words[0].depth;
  };
  return isInList(words[1]) && (words.size() == 2 || !isInList(words[2]));
}

Expected<Spelling> spellWords(FieldSpan words, const Notation& notation, After after) {
  const auto first = std::ranges::find_if_not(words, &Field::isBlank);
  const bool areCells = first == words.end() || notation.tokensOf(first->text).size() == 1;
  return areCells ? cellPerWord(words, notation, after) : rowPerWord(words, notation, after);
}

std::optional<Error> findSurplusCells(const Tokens& cells, FieldSpan rest,
                                      const Notation& notation) {
  if (rest.empty()) return std::nullopt;
  const bool isFull = count(cells, Symbol::X) + count(cells, Symbol::O) == cells.size();
  const bool hasNumbers = count(cells, Symbol::Number) > 0;
  const bool blanksAreCells = isFull || count(cells, Symbol::Blank) > 0;
  std::size_t more = 0;
  for (const Field& field : rest) {
    if (field.text.empty() && !blanksAreCells) continue;
    more += cellsSpelt(field, hasNumbers || isFull, notation);
  }
  if (cells.size() == notation.width() && hasNumbers && more >= notation.cells()) {
    return Error{"a number stands before the board; name its place with --board-column"};
  }
  constexpr std::size_t kMostOfTwoLayers = 12;
  if (!notation.isGameOpen || cells.size() != notation.cells() || more < kMostOfTwoLayers)
    return {};
  // No layers have a move between them.
  const auto isBoard = [&](const Field& field) { return field.text.size() == notation.cells(); };
  const auto second = std::ranges::find_if(rest, isBoard);
  const auto isMove = [](const Field& field) {
    return opensList(field.text) || field.listsOpened > 0 || cli::wholeNumber(field.text);
  };
  if (second != rest.end() && std::any_of(rest.begin(), second, isMove))
    return Error{"the line holds two boards; pick one with --board-column"};
  return Error{"this looks like a cube with a slip in it; if not, give --game classic"};
}

}  // namespace ttt::spelling
