#include "cells/notation.hpp"

#include <algorithm>
#include <utility>

namespace ttt::reader {
namespace {

bool isSmallNumber(std::string_view word) {
  return word.size() <= 2 && cli::isOnly(word, "0123456789");
}

Symbol usualSymbolOf(std::string_view word) {
  if (word.size() == 1) {
    if (cli::holds("Xx", word[0])) return Symbol::X;
    if (cli::holds("Oo", word[0])) return Symbol::O;
    if (cli::holds("-._bBeE", word[0])) return Symbol::Empty;
  } else if (word.size() == 4) {
    const std::string lower = cli::lowerCase(word);
    if (lower == "null" || lower == "none") return Symbol::Empty;
  }
  return isSmallNumber(word) ? Symbol::Number : Symbol::Unknown;
}

// Case counts only between marks that differ in nothing else.
Symbol ownSymbolOf(std::string_view word, const std::vector<std::string>& marks) {
  auto mark = std::ranges::find(marks, word);
  if (mark == marks.end()) mark = std::ranges::find(marks, cli::lowerCase(word), cli::lowerCase);
  if (mark != marks.end()) return static_cast<Symbol>(mark - marks.begin());
  return isSmallNumber(word) ? Symbol::Number : Symbol::Unknown;
}

// 1 for 1.0 and 1.000e+00. Digits alone may be a whole board, with its leading zeros.
std::string withoutFraction(const std::string& word) {
  const std::optional<int> number = cli::wholeNumber(word);
  if (!number) return word;
  if (cli::holds(word, '+') || word.starts_with("-0.")) return std::to_string(*number);
  return word.substr(0, word.find('.'));
}

// A guess: among other numbers 0.0 is a number, and not two noughts around an empty cell.
bool startsWithNumbers(const Fields& words) {
  const auto isNumber = [](const Field& word) { return cli::wholeNumber(word.text).has_value(); };
  return words.size() >= 3 && std::ranges::all_of(Run(words).first(3), isNumber);
}

}  // namespace

bool Token::isLongDash() const {
  return (text >= "\u2010" && text <= "\u2015") || text == "\u2212";
}

std::size_t count(const Tokens& tokens, Symbol symbol) {
  return static_cast<std::size_t>(std::ranges::count(tokens, symbol, &Token::symbol));
}

Error Notation::wrongCount(std::size_t size) const {
  const std::string needed = std::to_string(cells()) + (mayBeCube ? " or 27" : "");
  const char* advice = size > cells() ? "; see --board-column, --game, --rows and --columns" : "";
  return {counted(size, "cell") + ", where " + needed + " are needed" + advice};
}

Symbol Notation::symbolOf(std::string_view word) const {
  if (word.empty() || word == " ") return Symbol::Blank;
  return marks.empty() ? usualSymbolOf(word) : ownSymbolOf(word, marks);
}

Tokens Notation::tokensOf(std::string_view word) const {
  if (const Symbol whole = symbolOf(word); whole != Symbol::Unknown) {
    return {{std::string(word), whole}};
  }
  Tokens tokens;
  tokens.reserve(word.size());
  while (!word.empty()) {
    std::string_view text = cli::firstCharacter(word);
    for (const std::string& mark : marks) {
      if (mark.size() > text.size() && word.starts_with(mark)) text = mark;
    }
    tokens.push_back({std::string(text), symbolOf(text)});
    word.remove_prefix(text.size());
  }
  return tokens;
}

Fields Notation::wordsOf(Run fields) const {
  Fields words;
  words.reserve(fields.size());
  for (const Field& field : fields) {
    Field word{"", field.separator, field.depth, field.listsOpened};
    std::string_view rest = cli::trimmed(field.text);
    do {
      const bool isOneMark = std::ranges::count(marks, rest) > 0;
      word.text = isOneMark ? rest : rest.substr(0, rest.find(' '));
      rest = cli::trimmed(rest.substr(word.text.size()));
      words.push_back(std::exchange(word, {"", ' ', field.depth}));
    } while (!rest.empty());
  }
  if (marks.empty() && !startsWithNumbers(words)) return words;
  for (Field& word : words) {
    if (symbolOf(word.text) == Symbol::Unknown) word.text = withoutFraction(word.text);
  }
  return words;
}

}  // namespace ttt::reader
