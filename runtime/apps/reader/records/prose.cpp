#include "records/prose.hpp"

#include <algorithm>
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

// `"board":"X--------","move":4}`
bool isEndOfJsonObject(std::string_view line) {
  return holds(line, "\":") && cli::trimmed(line).ends_with('}');
}

// `Welcome!X--------,4`
bool holdsBoardAndMove(std::string_view line, const Notation& notation) {
  std::size_t length = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (holds("XOxo-._", line[at])) {
      ++length;
      continue;
    }
    const std::string_view board = line.substr(at - length, length);
    length = 0;
    if (board.size() < notation.cells() || board.size() < 3) continue;
    const bool isUnderline = cli::isOnly(board, "-._") && line[at] == ' ';
    const std::size_t next = line.find_first_not_of("\"',;\t|: ([", at);
    if (!isUnderline && next > at && next < line.size() && isDigit(line[next])) return true;
  }
  return false;
}

Fields firstWordsOf(std::string_view line, const Notation& notation) {
  Fields words = notation.wordsOf(splitSpelling(cli::lowerCase(line)).fields);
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
bool isRepetitive(const auto& items) {
  std::set<std::string_view> kinds;
  for (const auto& item : items) kinds.insert(item.text);
  return items.size() >= 8 && kinds.size() <= 3;
}

}  // namespace

bool isComment(std::string_view line) {
  return (line.starts_with('#') && !isSpreadsheetError(line)) || line.starts_with("```");
}

bool isBlankLine(std::string_view line, std::string_view above, const Notation& notation) {
  if (!cli::isOnly(line, " \t,;\"")) return false;
  const Fields fields = splitSpelling(line).fields;
  if (!std::ranges::all_of(fields, &Field::isBlank)) return false;
  if (fields.size() == 1) {
    const std::size_t spaces = fields[0].text.size();
    return !notation.isBoardOrRow(spaces) && spaces != 2 * notation.width() - 1;
  }
  if (notation.isBoard(fields.size())) return false;
  return fields.size() != notation.width() || fields.size() == splitSpelling(above).fields.size();
}

bool isProse(std::string_view line, const Notation& notation) {
  const bool isIndexHeader = line.size() == 1 || (line.size() > 1 && holds(",;\t|", line[1]));
  if (line.starts_with('#') && !isIndexHeader) return false;
  if (isEndOfJsonObject(line) || holdsBoardAndMove(line, notation)) return false;

  const Fields words = firstWordsOf(line, notation);
  if (words.empty()) return false;
  const std::string start = startOf(words, notation);
  Tokens tokens = notation.tokensOf(start);
  tokens.resize(std::min(tokens.size(), kWeighed));
  if (isDate(start, tokens) || areCoordinates(words)) return true;
  return !isMostlyMarks(tokens) && !isRepetitive(tokens) && !isRepetitive(words);
}

}  // namespace ttt::reader
