#include "ttt/spelling/notation.hpp"

#include <algorithm>
#include <utility>

#include "ttt/games.hpp"

namespace ttt::spelling {
namespace {

bool isSmallNumber(std::string_view word) {
  return word.size() <= 2 && cli::isOnly(word, cli::kDecimalDigits);
}

Symbol usualSymbolOf(char one) {
  if (one == 'X' || one == 'x') return Symbol::X;
  if (one == 'O' || one == 'o') return Symbol::O;
  if (one >= '0' && one <= '9') return Symbol::Number;
  return cli::holds("-._bBeE", one) ? Symbol::Empty : Symbol::Unknown;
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
  return words.size() >= 3 && std::ranges::all_of(FieldSpan(words).first(3), isNumber);
}

std::string atPosition(std::size_t cell) { return " at position " + std::to_string(cell + 1); }

bool canBeCell(const Token& token, const Notation& notation) {
  if (notation.marks.empty()) return token.symbol != Symbol::Unknown;
  if (token.symbol == Symbol::Blank) return notation.marks.back().empty();
  return isMark(token.symbol) || token.symbol == Symbol::Empty;
}

std::string describe(const Token& token) {
  const std::string_view text = token.text;
  if (token.isLongDash()) return "a long dash, which may have been - or --,";
  if (text == "#") return "a #, as in a spreadsheet's error,";
  if (text == "\u00A0") return "a non-breaking space";
  if (text == "NaN") return "the field 'NaN', which is not JSON,";
  if (token.symbol == Symbol::Blank || text != cli::firstCharacter(text)) {
    return "the field " + cli::inQuotes(text);
  }
  if (cli::printable(text).empty()) return "a control character";
  return "the character " + cli::inQuotes(text);
}

bool showsEmptyCells(const Tokens& cells) {
  return count(cells, Symbol::Empty) + count(cells, Symbol::Blank) > 0;
}

// `X,-,-,X,X,O,O,O,`
bool mayHaveStraySeparator(const Tokens& cells) {
  const bool hasEmptyEnd = cells.front().text.empty() || cells.back().text.empty();
  return hasEmptyEnd && count(cells, Symbol::Empty) > 0;
}

// `X0X0X0000`. A lone zero in cell 0, among letters O, is that cell's own number.
bool hasDoubtfulZeros(const Tokens& cells) {
  const auto zeros = static_cast<std::size_t>(std::ranges::count(cells, "0", &Token::text));
  if (zeros == 0 || zeros == cells.size() || zeros != count(cells, Symbol::Number)) return false;
  const bool isOwnNumber = zeros == 1 && cells[0].text == "0" && count(cells, Symbol::O) > 0;
  return !isOwnNumber && !showsEmptyCells(cells);
}

// Each of the next two reads as many cells as fit its spelling.

// `100112220`
std::string byCodeDigits(const Tokens& cells) {
  constexpr std::string_view kByDigit = "-XO";
  std::string board;
  for (const Token& token : cells) {
    const auto digit = cli::parseNumber<std::size_t>(token.text);
    if (!digit || *digit >= kByDigit.size()) break;
    board += kByDigit[*digit];
  }
  return board;
}

// `X--XXOOO-`. With a `first` number, an empty cell may show its own: `X12XXOOO8`. Any other zero
// is a nought.
std::string byMarks(const Tokens& cells, std::optional<int> first) {
  std::string board;
  for (const Token& token : cells) {
    if (token.symbol != Symbol::Number) {
      board += isMark(token.symbol) ? "XO"[static_cast<int>(token.symbol)] : '-';
      continue;
    }
    const std::optional<int> number = cli::parseNumber<int>(token.text);
    const bool isOwn = first && number == *first + std::ssize(board);
    if (!isOwn && number != 0) break;
    board += isOwn ? '-' : 'O';
  }
  return board;
}

// The first reading that fits every cell, or else the one that gets furthest.
std::string bestReadingOf(const Tokens& cells) {
  if (showsEmptyCells(cells)) return byMarks(cells, std::nullopt);
  const bool areDigits = count(cells, Symbol::Number) == cells.size();
  return std::max({areDigits ? byCodeDigits(cells) : "", byMarks(cells, 0), byMarks(cells, 1)},
                  [](const auto& one, const auto& other) { return one.size() < other.size(); });
}

}  // namespace

bool Token::isLongDash() const {
  return (text >= "\u2010" && text <= "\u2015") || text == "\u2212";
}

std::size_t count(const Tokens& tokens, Symbol symbol) {
  return static_cast<std::size_t>(std::ranges::count(tokens, symbol, &Token::symbol));
}

std::optional<Error> findLetterInDoubt(const Tokens& cells) {
  const auto letter = std::ranges::find_if(cells, [](const Token& cell) {
    return cell.symbol == Symbol::Empty && cell.text.size() == 1 &&
           cli::holds("bBeE", cell.text[0]);
  });
  const auto isOtherSign = [&](const Token& cell) {
    return (cell.symbol == Symbol::Empty || cell.symbol == Symbol::Blank) &&
           cell.text != letter->text;
  };
  if (letter == cells.end() || std::ranges::none_of(cells, isOtherSign)) return std::nullopt;
  return Error{cli::inQuotes(letter->text) +
               " could be a player, as the board has another sign for an empty cell; say what each "
               "means with --marks X,O,EMPTY"};
}

const Rules& impliedGame() {
  static const Rules kImplied = std::ranges::find_if(games::table(), [](const games::Game& game) {
                                  return games::impliedBy(game.rules.cells()).has_value();
                                })->rules;
  return kImplied;
}

Error Notation::wrongCount(std::size_t size) const {
  std::string text = counted(size, "cell") + ", where " + std::to_string(cells());
  text += (isGameOpen ? " or " + std::to_string(mostCells()) : "") + " are needed";
  std::vector<std::string> options;
  for (const games::Game& game : games::table()) {
    if (isGameOpen && std::cmp_equal(game.rules.cells(), size))
      options.push_back("--game " + game.name);
  }
  if (!options.empty()) text += "; this could be " + listed(options, "or");
  if (size > width() && !rules.hasLayers()) text += "; another size needs --rows and --columns";
  return {text + (size > cells() ? "; see also --game and --board-column" : "")};
}

Symbol Notation::symbolOf(std::string_view word) const {
  if (word.empty() || word == " ") return Symbol::Blank;
  if (!marks.empty()) return ownSymbolOf(word, marks);
  if (word.size() == 1) return usualSymbolOf(word[0]);
  const std::string lower = word.size() == 4 ? cli::lowerCase(word) : "";
  if (lower == "null" || lower == "none") return Symbol::Empty;
  return isSmallNumber(word) ? Symbol::Number : Symbol::Unknown;
}

Tokens Notation::tokensOf(std::string_view word) const {
  if (const Symbol whole = symbolOf(word); whole != Symbol::Unknown) {
    return {{std::string(word), whole}};
  }
  Tokens tokens;
  tokens.reserve(word.size());
  while (!word.empty()) {
    std::string_view text =
        static_cast<unsigned char>(word[0]) < 0x80 ? word.substr(0, 1) : cli::firstCharacter(word);
    for (const std::string& mark : marks) {
      if (mark.size() > text.size() && word.starts_with(mark)) text = mark;
    }
    tokens.push_back({std::string(text), symbolOf(text)});
    word.remove_prefix(text.size());
  }
  return tokens;
}

Fields Notation::wordsOf(FieldSpan fields) const {
  Fields words;
  for (const Field& field : fields) {
    std::string_view rest = cli::trimmed(field.text);
    for (bool isFirst = true; isFirst || !rest.empty(); isFirst = false) {
      const bool isOneMark = std::ranges::count(marks, rest) > 0;
      const std::string_view word = isOneMark ? rest : rest.substr(0, rest.find(' '));
      words.push_back({std::string(word), isFirst ? field.separator : ' ', field.depth,
                       isFirst ? field.listsOpened : 0});
      rest = word.size() == rest.size() ? "" : cli::trimmed(rest.substr(word.size()));
    }
  }
  if (marks.empty() && !startsWithNumbers(words)) return words;
  for (Field& word : words) {
    if (symbolOf(word.text) == Symbol::Unknown) word.text = withoutFraction(word.text);
  }
  return words;
}

std::optional<Error> Notation::findUnknownCell(const Tokens& cells) const {
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (canBeCell(cells[cell], *this)) continue;
    return Error{describe(cells[cell]) + atPosition(cell) +
                 " is not X, O or an empty cell; see --marks"};
  }
  return std::nullopt;
}

Expected<std::string> Notation::plainBoardOf(const Tokens& cells) const {
  if (!isBoard(cells.size())) return wrongCount(cells.size());
  if (auto unknown = findUnknownCell(cells)) return *unknown;
  if (auto letter = findLetterInDoubt(cells)) return *letter;
  if (mayHaveStraySeparator(cells)) {
    return Error{"the empty field at one end could be a cell or a stray separator"};
  }
  if (hasDoubtfulZeros(cells)) {
    return Error{"0 could be a nought or an empty cell; say which with --marks"};
  }
  std::string board = bestReadingOf(cells);
  if (board.size() == cells.size()) return board;
  return Error{"the number " + cells[board.size()].text + atPosition(board.size()) +
               " does not fit; see --marks"};
}

}  // namespace ttt::spelling
