#include "records/prose.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace ttt::reader {
namespace {

using cli::holds;

// A board would be at the start of the line, so only that is weighed.
constexpr std::size_t kWeighed = 9;

bool isSmallLetter(char one) { return one >= 'a' && one <= 'z'; }
bool isDigit(char one) { return one >= '0' && one <= '9'; }

// `#N/A` or `#NAME?`
bool isSpreadsheetError(std::string_view line) {
  const std::string_view word = line.substr(0, line.find_first_of(",;\t| "));
  const bool isInCapitals = word.size() > 3 && std::ranges::none_of(word, isSmallLetter);
  return word == "#N/A" || (isInCapitals && holds("?!", word.back()));
}

bool isCapital(char one) { return one >= 'A' && one <= 'Z'; }

// These stand for what no board could hold: a small letter, a capital, and any other character.
constexpr std::string_view kOthers = "\1\2\3";

// The text without its quotes and brackets.
std::string cellsAndSeparatorsOf(std::string text, const Notation& notation) {
  const auto replace = [&](std::string_view word, std::string_view with) {
    for (std::size_t at = 0; (at = text.find(word, at)) != std::string::npos;) {
      text.replace(at, word.size(), with);
    }
  };
  replace("\\n", "/");
  for (const char* word : {"null", "None"}) {
    if (notation.marks.empty()) replace(word, "-");
  }
  std::string kept;
  for (const Token& token : notation.tokensOf(text)) {
    if (token.symbol != Symbol::Unknown || holds(",;\t/|", token.text[0])) {
      kept += token.text;
    } else if (!holds("\"'[]()", token.text[0])) {
      const char one = token.text[0];
      kept += isSmallLetter(one) ? kOthers[0] : kOthers[isCapital(one) ? 1 : 2];
    }
  }
  return kept;
}

// The x of `index` is, but not the X of `moveX`.
bool isWithinWord(std::string_view text, std::size_t at) {
  if (at == 0) return false;
  const char before = text[at - 1];
  if (isCapital(before) || before == kOthers[1])
    return isCapital(text[at]) || isSmallLetter(text[at]);
  return (isSmallLetter(before) || before == kOthers[0]) && isSmallLetter(text[at]);
}

// No board starts or ends within a number or a line of dashes.
bool isWithinNumberOrRule(std::string_view text, std::size_t at) {
  if (at == 0 || at >= text.size()) return false;
  if (isDigit(text[at])) return isDigit(text[at - 1]) || text[at - 1] == '.';
  return text[at] == text[at - 1] && holds("-._", text[at]);
}

// `X--XXOOO-` and `100112220` are boards wherever they stand. But a title may hold nine dashes, or
// `X,,,,,,,,` or `x,1,2,3,4,5,6,7,8`, so those need a number after them to be taken for boards.
std::optional<std::string> boardAtStartOf(std::string_view text, bool mayHaveMove,
                                          const Notation& notation) {
  const Expected<Spelling> found = spell(text, notation, After::NamedColumns);
  const Expected<std::string> board = found ? notation.plainBoardOf(found->cells) : found.error();
  if (!board || !isBalanced(*board)) return std::nullopt;
  const Tokens& cells = found->cells;
  const std::size_t numbers = count(cells, Symbol::Number);
  const bool hasBlanks = count(cells, Symbol::Blank) > 0;
  const bool isEmpty = cli::isOnly(*board, "-");
  if (isEmpty && (hasBlanks || cells.front().text != cells.back().text)) return std::nullopt;
  const bool isDoubtful = isEmpty || hasBlanks || (numbers > 0 && numbers < cells.size());
  return isDoubtful && !mayHaveMove ? std::nullopt : std::optional(*board);
}

Fields firstWordsOf(std::string_view line, const Notation& notation) {
  Fields words = notation.wordsOf(splitFields(cli::lowerCase(line)));
  std::erase_if(words, std::mem_fn(&Field::isBlank));
  words.resize(std::min(words.size(), kWeighed));
  return words;
}

// The words run together. A long first one is a whole board or a title's word, and is enough.
std::string startOf(const Fields& words, const Notation& notation) {
  std::string start;
  for (const Field& word : words) {
    start += notation.symbolOf(word.text) == Symbol::Empty ? "-" : word.text;
    if (start == words[0].text && start.size() > 3) break;
  }
  return start;
}

// `a1,b1,c1,...`
bool areCoordinates(const Fields& words) {
  return words.size() == kWeighed && std::ranges::all_of(words, [](const Field& word) {
           return word.text.size() == 2 && word.text >= "a" && isDigit(word.text[1]);
         });
}

bool isDash(const Token& token) { return holds("-_.", token.text[0]) || token.isLongDash(); }

bool isForeignLetter(const Token& token) {
  if (token.symbol != Symbol::Unknown) return false;
  // In UTF-8, these two bytes lead dashes, quotes and other punctuation.
  return token.text.size() > 1 ? !holds("\xC2\xE2", token.text[0]) : isSmallLetter(token.text[0]);
}

// `2024-01-05`
bool isDate(std::string_view start, const Tokens& tokens) {
  return start.size() == 10 && std::ranges::count_if(tokens, isDash) == 2 &&
         count(tokens, Symbol::Number) == 7;
}

bool isMostlyMarks(const Tokens& tokens) {
  const auto letters = std::ranges::count_if(tokens, isForeignLetter);
  return std::ranges::count_if(tokens, isDash) >= letters ||
         (tokens.size() >= 7 && 3 * letters <= std::ssize(tokens));
}

// Marks and empty cells are few in kind, however they are spelt.
template <class Item, class Text>
bool isRepetitive(const std::vector<Item>& items, Text textOf) {
  std::set<std::string_view> kinds;
  for (const Item& item : items) kinds.insert(std::invoke(textOf, item));
  return items.size() >= 8 && kinds.size() <= 3;
}

std::optional<std::string> findBoard(std::string_view text, bool needsNumber,
                                     const Notation& notation) {
  constexpr std::size_t kFewestCells = 6;  // Any sentence may spell a smaller board.
  constexpr std::size_t kLongestSpelling = 256;
  const std::size_t cells = notation.cells();
  const bool areFractions =
      cli::isOnly(text, "0123456789., ") && holds(text, '.') && !holds(text, "..");
  if (text.size() < cells || cells < kFewestCells || areFractions) return std::nullopt;
  const std::string kept = cellsAndSeparatorsOf(std::string(text), notation);
  const std::size_t afterDigits = kept.find_last_of(cli::kDecimalDigits) + 1;
  for (std::size_t at = 0; at < kept.size(); ++at) {
    std::string_view piece = std::string_view(kept).substr(at, kLongestSpelling);
    piece = piece.substr(0, piece.find_first_of(kOthers));
    if (piece.size() < cells || isWithinNumberOrRule(kept, at)) continue;
    if (needsNumber && afterDigits <= at + cells) break;
    const bool mayHaveMove = afterDigits > at + cells && !isWithinWord(kept, at);
    auto board = boardAtStartOf(piece, mayHaveMove, notation);
    if (!board && !isWithinNumberOrRule(piece, cells))
      board = boardAtStartOf(piece.substr(0, cells), mayHaveMove, notation);
    if (board) return board;
  }
  return std::nullopt;
}

}  // namespace

bool isBalanced(std::string_view board) {
  return std::abs(std::ranges::count(board, 'X') - std::ranges::count(board, 'O')) <= 1;
}

std::optional<std::string> boardIn(std::string_view text, const Notation& notation) {
  return findBoard(text, false, notation);
}

bool holdsBoardAndMove(std::string_view text, const Notation& notation) {
  if (text.size() <= notation.cells()) return false;
  const std::string last = cli::lowerCase(cli::trimmed(text));
  return findBoard(text, !last.ends_with("none") && !last.ends_with("null"), notation).has_value();
}

bool isProse(std::string_view line, const Notation& notation) {
  const bool isIndexHeader = line.size() == 1 || (line.size() > 1 && holds(",;\t|", line[1]));
  if (line.starts_with('#') && !isIndexHeader) return false;

  const Fields words = firstWordsOf(line, notation);
  if (words.empty()) return false;
  const std::string start = startOf(words, notation);
  Tokens tokens = notation.tokensOf(start);
  if (tokens.size() > kWeighed) tokens.erase(tokens.begin() + kWeighed, tokens.end());
  if (isDate(start, tokens) || areCoordinates(words)) return true;
  return !isMostlyMarks(tokens) && !isRepetitive(tokens, &Token::text) &&
         !isRepetitive(words, &Field::text);
}

bool isComment(std::string_view line, const Notation& notation) {
  if (line.starts_with("```")) return !boardIn(line, notation);
  return line.starts_with('#') && !isSpreadsheetError(line) &&
         notation.symbolOf("#") == Symbol::Unknown;
}

bool isBlankLine(std::string_view line, std::string_view above, const Notation& notation) {
  if (!cli::isOnly(line, " \t,;\"")) return false;
  const Fields fields = splitFields(line);
  if (!std::ranges::all_of(fields, &Field::isBlank)) return false;
  if (fields.size() == 1) {
    const std::size_t spaces = fields[0].text.size();
    return !notation.isBoardOrRow(spaces) && spaces != 2 * notation.width() - 1;
  }
  if (notation.isBoard(fields.size())) return false;
  return fields.size() != notation.width() || fields.size() == splitFields(above).size();
}

}  // namespace ttt::reader
