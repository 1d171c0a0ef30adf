#pragma once

#include "fields.hpp"
#include "ttt/reader/board_reader.hpp"

namespace ttt::reader {

/// A Blank is an empty cell unless it is only padding. A Number depends on the rest of the board.
enum Symbol : std::uint8_t { X, O, Empty, Blank, Number, Unknown };

struct Token {
  string text;
  Symbol symbol;
  bool isLongDash() const { return (text >= "\u2010" && text <= "\u2015") || text == "\u2212"; }
};
using Tokens = std::vector<Token>;

inline size_t count(const Tokens& tokens, Symbol symbol) {
  return static_cast<size_t>(ranges::count(tokens, symbol, &Token::symbol));
}
inline string placeOf(size_t cell) { return " at position " + to_string(cell + 1); }

/// How many cells a board has, and what the input calls them.
struct Notation : Options {
  size_t width() const { return static_cast<size_t>(rules.columns); }
  size_t cells() const { return static_cast<size_t>(rules.cells()); }
  bool isBoard(size_t size) const { return size == cells() || (mayBeCube && size == 27); }
  bool isWhole(size_t size) const { return isBoard(size) || size == width(); }
  bool placesColumns() const { return !(boardColumn + moveColumn + sideColumn).empty(); }

  bool isPlain(string_view text) const {
    return isBoard(text.size()) && marks.empty() && isPlainText(text);
  }

  ReadError wrongCount(size_t size) const {
    const string needed = to_string(cells()) + (mayBeCube ? " or 27" : "") + " are needed";
    const char* advice = size > cells() ? "; see --board-column, --game, --rows and --columns" : "";
    return ReadError{counted(size, "cell") + ", where " + needed + advice};
  }

  Symbol symbolOf(string_view word) const {
    if (word.empty() || word == " ") return Blank;
    const size_t plain = word.size() == 1 && marks.empty() ? "XO-"sv.find(word[0]) : string::npos;
    if (plain != string::npos) return static_cast<Symbol>(plain);
    const string lower = lowerCase(word);
    auto mark = ranges::find(marks, word);
    if (mark == marks.end()) mark = ranges::find(marks, lower, lowerCase);
    if (mark != marks.end()) return static_cast<Symbol>(mark - marks.begin());
    if (word.size() <= 2 && isOnly(word, "0123456789")) return Number;
    if (!marks.empty() || (word.size() > 1 && lower != "null" && lower != "none")) return Unknown;
    if (holds("xo", lower[0])) return lower[0] == 'x' ? X : O;
    return word.size() > 1 || holds("-._be", lower[0]) ? Empty : Unknown;
  }

  /// A word that is known as a whole, or else its marks and characters.
  Tokens tokensOf(string_view word) const {
    if (const Symbol whole = symbolOf(word); whole != Unknown) return {{string(word), whole}};
    Tokens tokens;
    tokens.reserve(word.size());
    for (string_view text; !word.empty(); word.remove_prefix(text.size())) {
      text = cli::firstCharacter(word);
      for (const string& mark : marks) {
        if (mark.size() > text.size() && word.starts_with(mark)) text = mark;
      }
      tokens.push_back({string(text), symbolOf(text)});
    }
    return tokens;
  }

  /// Throws ReadError for the first token that can be no cell.
  void check(const Tokens& tokens) const {
    const Symbol lastKnown = !marks.empty() && marks[2].empty() ? Blank : Empty;
    for (size_t cell = 0; cell < tokens.size(); ++cell) {
      const auto& [text, symbol] = tokens[cell];
      if (symbol <= (marks.empty() ? Number : lastKnown)) continue;
      const bool isOne = symbol != Blank && text == cli::firstCharacter(text);
      string what = (isOne ? "the character " : "the field ") + inQuotes(text);
      if (isOne && cli::printable(text).empty()) what = "a control character";
      if (text == "\u00A0") what = "a non-breaking space";
      if (text == "#") what = "a #, as in a spreadsheet's error,";
      if (tokens[cell].isLongDash()) what = "a long dash, which may have been - or --,";
      throw ReadError(what + placeOf(cell) + " is not X, O or an empty cell; see --marks");
    }
  }

  /// The board in `X`, `O` and `-`. Throws ReadError where that would take a guess.
  string name(const Tokens& tokens) const {
    if (!isBoard(tokens.size())) throw wrongCount(tokens.size());
    check(tokens);
    if ((tokens[0].text.empty() || tokens.back().text.empty()) && count(tokens, Empty) > 0) {
      throw ReadError("the empty field at one end could be a cell or a stray separator");
    }
    const size_t numbers = count(tokens, Number);
    const bool marksEmpties = count(tokens, Empty) + count(tokens, Blank) > 0;
    // With no other number and no other sign of an empty cell, only cell 0 can own a zero.
    const bool mayBeOwn = numbers == 1 && tokens[0].text == "0" && count(tokens, O) > 0;
    const bool areZeros = std::cmp_equal(ranges::count(tokens, "0", &Token::text), numbers);
    if (areZeros && !marksEmpties && !mayBeOwn && numbers % tokens.size() != 0) {
      throw ReadError("0 could be a nought or an empty cell; say which with --marks");
    }
    // Numbers alone may be the code's digits (-1). Or they are the empty cells' own, from 0 or 1.
    size_t bad = 0;
    for (int first = numbers == tokens.size() ? -1 : 0; first <= 1; ++first) {
      string board;
      for (const auto& [text, symbol] : tokens) {
        const int number = symbol == Number ? std::stoi(text) : -1;
        const bool isOwn = !marksEmpties && number == first + std::ssize(board);
        const char mark = isOwn ? '-' : "XO--O?"[symbol + static_cast<int>(number > 0)];
        board += first < 0 ? "-XO?"[std::min(number, 3)] : mark;
      }
      if (!holds(board, '?')) return board;
      bad = std::max(bad, board.find('?'));
    }
    throw ReadError("the number " + tokens[bad].text + placeOf(bad) + " does not fit; see --marks");
  }

  /// Trims the fields and splits them at spaces too.
  Fields wordsOf(Run fields) const {
    Fields words;
    for (const Field& field : fields) {
      string_view rest = trimmed(field.text);
      for (char separator = field.separator; true; separator = ' ') {
        const size_t size = ranges::count(marks, rest) > 0 ? rest.size() : rest.find(' ');
        words.push_back({string(rest.substr(0, size)), separator, field.depth});
        if (size >= rest.size()) break;
        rest = trimmed(rest.substr(size));
      }
    }
    // Among other numbers 0.0 is a number, and not two noughts around an empty cell.
    const auto isNumber = [](const Field& word) { return wholeNumber(word.text).has_value(); };
    if (marks.empty() && ranges::find_if_not(words, isNumber) - words.begin() < 3) return words;
    for (auto& [text, separator, depth, quoted] : words) {
      if (wholeNumber(text) && symbolOf(text) == Unknown) text = text.substr(0, text.find('.'));
    }
    return words;
  }
};

}  // namespace ttt::reader
