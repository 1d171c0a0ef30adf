#pragma once

#include <set>

#include "notation.hpp"

namespace ttt::reader {

inline bool isSmallLetter(char one) { return one >= 'a' && one <= 'z'; }

/// Marks and empty cells are few in kind, however they are spelt.
bool isRepetitive(const auto& items) {
  std::set<string_view> kinds;
  for (const auto& item : items) kinds.insert(item.text);
  return items.size() >= 8 && kinds.size() <= 3;
}

/// Whether a line is words, rather than a mistyped board. It weighs the start, where that would be.
inline bool isProse(string_view line, const Notation& game) {
  if (line.starts_with('#') && !isOnly(line.substr(1, 1), ",;\t|")) return false;
  Fields words = game.wordsOf(Split(lowerCase(line)).fields);
  std::erase_if(words, std::mem_fn(&Field::isBlank));
  words.resize(std::min<size_t>(words.size(), 9));
  string start;
  int coordinates = 0;  // such as a1
  for (const auto& [text, separator, depth, quoted] : words) {
    start += game.symbolOf(text) == Empty ? "-" : text;
    coordinates += text.size() == 2 && text >= "a" && holds("0123456789", text[1]) ? 1 : 0;
    if (start == words[0].text && start.size() > 3) break;  // a whole board, or a title's word
  }
  Tokens tokens = game.tokensOf(start);
  tokens.resize(std::min<size_t>(tokens.size(), 9));
  size_t letters = 0;
  size_t dashes = 0;
  for (const Token& token : tokens) {
    const char lead = token.text[0];  // C2 and E2 lead dashes, quotes and other punctuation.
    const bool isLetter = token.text.size() > 1 ? !holds("\xC2\xE2", lead) : isSmallLetter(lead);
    letters += isLetter && token.symbol == Unknown ? 1 : 0;
    dashes += holds("-_.", lead) || token.isLongDash() ? 1 : 0;
  }
  const bool isDate = start.size() == 10 && dashes == 2 && count(tokens, Number) == 7;
  const bool isMarks = dashes >= letters || (tokens.size() >= 7 && 3 * letters <= tokens.size());
  return isDate || coordinates == 9 || !(isMarks || isRepetitive(tokens) || isRepetitive(words));
}

/// Starts with the fence of a Markdown code block, or with a `#` that is no spreadsheet's error.
inline bool isComment(string_view line) {
  const string_view word = line.substr(0, line.find_first_of(",;\t| "));
  const bool isShout = word.size() > 3 && ranges::none_of(word, isSmallLetter);
  const bool isError = word == "#N/A" || (isShout && holds("?!", word.back()));
  return (line.starts_with('#') && !isError) || line.starts_with("```");
}

/// Spaces and separators alone can spell the empty board or an empty row, but only just so many.
inline bool isEmptyLine(string_view line, string_view above, const Notation& game) {
  if (!isOnly(line, " \t,;\"")) return false;
  const Fields fields = Split(line).fields;
  if (!ranges::all_of(fields, &Field::isBlank)) return false;
  const size_t size = fields.size() > 1 ? fields.size() : fields[0].text.size();
  if (fields.size() == 1) return !game.isWhole(size) && size != 2 * game.width() - 1;
  return !game.isWhole(size) || (!game.isBoard(size) && size == Split(above).fields.size());
}

}  // namespace ttt::reader
