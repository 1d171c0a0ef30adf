#include "cell_names.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "fields.hpp"
#include "ttt/cli/text.hpp"

namespace ttt::reader {
namespace {

constexpr std::array<std::pair<std::string_view, Symbol>, 11> kSpellings{{
    {"x", Symbol::X},
    {"o", Symbol::O},
    {"-", Symbol::Empty},
    {".", Symbol::Empty},
    {"_", Symbol::Empty},
    {"b", Symbol::Empty},
    {"e", Symbol::Empty},
    {"null", Symbol::Empty},
    {"none", Symbol::Empty},
    {" ", Symbol::Blank},
    {"", Symbol::Blank},
}};

constexpr std::array<std::string_view, 7> kLongDashes{"\u2010", "\u2011", "\u2012", "\u2013",
                                                      "\u2014", "\u2015", "\u2212"};

// The symbols that a board uses.
class Alphabet {
 public:
  explicit Alphabet(const CellTexts& cells) {
    for (const std::string& cell : cells) used_[static_cast<std::size_t>(symbolOf(cell))] = true;
  }
  bool has(Symbol symbol) const { return used_[static_cast<std::size_t>(symbol)]; }
  bool marksEmpties() const { return has(Symbol::Empty) || has(Symbol::Blank); }
  bool isAllNumbers() const { return !has(Symbol::X) && !has(Symbol::O) && !marksEmpties(); }

 private:
  std::array<bool, static_cast<std::size_t>(Symbol::Unknown) + 1> used_{};
};

// A way in which people use numbers. `name` gives '?' for a number that does not belong.
struct Numbering {
  bool (*suits)(const Alphabet&);
  char (*name)(int number, int cell);
};

constexpr char ownNumberOrNought(int number, int own) {
  if (number == own) return '-';
  return number == 0 ? 'O' : '?';
}

constexpr std::array<Numbering, 4> kNumberings{{
    {[](const Alphabet& used) { return used.isAllNumbers(); },
     [](int number, int) { return number <= 2 ? "-XO"[number] : '?'; }},
    {[](const Alphabet& used) { return used.marksEmpties(); },
     [](int number, int) { return number == 0 ? 'O' : '?'; }},
    {[](const Alphabet& used) { return !used.marksEmpties(); },
     [](int number, int cell) { return ownNumberOrNought(number, cell); }},
    {[](const Alphabet& used) { return !used.marksEmpties(); },
     [](int number, int cell) { return ownNumberOrNought(number, cell + 1); }},
}};

std::string nameWith(const Numbering& numbering, const CellTexts& cells) {
  std::string board;
  for (const std::string& cell : cells) {
    const Symbol symbol = symbolOf(cell);
    if (symbol == Symbol::Number) {
      board += numbering.name(std::stoi(cell), static_cast<int>(board.size()));
    } else {
      board += "XO--"[static_cast<std::size_t>(symbol)];
    }
  }
  return board;
}

std::string placeOf(std::size_t cell) { return " at position " + std::to_string(cell + 1); }

// Beside visible empties, a blank is more likely stray padding or a stray separator than a cell.
void checkBlanks(const CellTexts& cells) {
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (cells[cell].empty() && (cell == 0 || cell + 1 == cells.size())) {
      throw ReadError("the empty field" + placeOf(cell) +
                      " could be a cell or a stray separator, as other empty cells are marked");
    }
  }
}

// With no other number and no other sign of an empty cell, only cell 0 can own a zero.
void checkZeros(const CellTexts& cells, const Alphabet& used) {
  if (used.marksEmpties() || used.isAllNumbers()) return;
  const auto isOtherNumber = [](const std::string& cell) {
    return cell != "0" && symbolOf(cell) == Symbol::Number;
  };
  const auto zeros = std::ranges::count(cells, "0");
  const bool isOwnNumber = zeros == 1 && cells.front() == "0" && used.has(Symbol::O);
  if (zeros > 0 && !isOwnNumber && std::ranges::none_of(cells, isOtherNumber)) {
    throw ReadError("0 could be a nought or an empty cell; write O for one and - for the other");
  }
}

}  // namespace

Symbol symbolOf(std::string_view cell) {
  if (cell.size() > 4) return Symbol::Unknown;
  const std::string lower = cli::lowerCase(cell);
  for (const auto& [spelling, symbol] : kSpellings) {
    if (lower == spelling) return symbol;
  }
  return cell.size() <= 2 && cli::parseNumber<unsigned>(cell) ? Symbol::Number : Symbol::Unknown;
}

bool isLongDash(std::string_view character) {
  return std::ranges::find(kLongDashes, character) != kLongDashes.end();
}

void checkSymbols(const CellTexts& cells) {
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const std::string& text = cells[cell];
    if (symbolOf(text) != Symbol::Unknown) continue;
    if (isLongDash(text)) {
      throw ReadError("the long dash " + cli::inQuotes(text) + placeOf(cell) +
                      " may be a word processor's change; write - for each empty cell");
    }
    std::string what = "the character " + cli::inQuotes(text);
    if (cli::printable(text).empty()) {
      what = "a control character";
    } else if (text == "\u00A0") {
      what = "a non-breaking space";
    } else if (text.size() > std::max<std::size_t>(cli::characterSize(text), 1)) {
      what = "the field " + cli::inQuotes(text);
    }
    throw ReadError(what + placeOf(cell) + " is not X, O or an empty cell");
  }
}

std::string nameCells(const CellTexts& cells) {
  checkSymbols(cells);
  const Alphabet used(cells);
  if (used.has(Symbol::Empty)) checkBlanks(cells);
  checkZeros(cells, used);
  std::size_t furthest = 0;
  for (const Numbering& numbering : kNumberings) {
    if (!numbering.suits(used)) continue;
    std::string board = nameWith(numbering, cells);
    if (board.find('?') == std::string::npos) return board;
    furthest = std::max(furthest, board.find('?'));
  }
  throw ReadError("the number " + cells[furthest] + placeOf(furthest) +
                  " does not fit: use 0, 1 and 2 alone, or each empty cell's own number");
}

}  // namespace ttt::reader
