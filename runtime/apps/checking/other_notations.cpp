#include "other_notations.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "ttt/cli/text.hpp"

namespace ttt::checking {
namespace {

struct Digit {
  char text;
  std::string_view gap;  // what stands before it
};

// Nothing if the text has a word. The number of a move, with its full stop, is part of a gap.
std::vector<Digit> digitsIn(std::string_view text) {
  std::vector<Digit> digits;
  if (!cli::isOnly(text, "0123456789XOxo \n.,;:()[]{}-_")) return digits;
  for (std::size_t at = 0, gap = 0; at < text.size(); ++at) {
    const std::size_t end = text.find_first_not_of(cli::kDecimalDigits, at);
    if (end == at || (end < text.size() && text[end] == '.')) continue;
    digits.push_back({text[at], text.substr(gap, at - gap)});
    gap = at + 1;
  }
  return digits;
}

// Whether the digits come in groups of `size`, as in `1,2 0,0`, `x 1 2` and `[[1,2]]`. A plain
// list, such as `1 2` or `[1,2]`, is how we write cells ourselves.
bool areGrouped(const std::vector<Digit>& digits, std::size_t size, bool mayBePlain) {
  if (digits.empty() || digits.size() % size != 0) return false;
  const std::string_view within = digits[1].gap;
  bool isPlain = digits[0].gap.find_first_of("XOxo(") == std::string::npos &&
                 std::ranges::count(digits[0].gap, '[') < 2;
  for (std::size_t at = 1; at < digits.size(); ++at) {
    const std::string_view gap = digits[at].gap;
    if (at % size != 0 && (!cli::isOnly(gap, " \n,:-") || gap.empty() != within.empty()))
      return false;
    if (at % size == 0 && gap != within) isPlain = false;
  }
  return !isPlain || mayBePlain;
}

// The cell numbers, if the digits are places along `sizes` that count from `base`.
std::string cellsAt(const std::vector<Digit>& digits, const std::vector<int>& sizes, int base,
                    int firstCell) {
  std::string cells;
  int cell = 0;
  for (std::size_t at = 0; at < digits.size(); ++at) {
    const int size = sizes[at % sizes.size()];
    const int place = digits[at].text - '0' - base;
    if (place < 0 || place >= size) return "";
    cell = cell * size + place;
    if ((at + 1) % sizes.size() == 0)
      cells += ' ' + std::to_string(std::exchange(cell, 0) + firstCell);
  }
  return cells;
}

// Whether a number has a leading zero, or is too large for a cell.
bool hasRunOfDigits(const std::vector<Digit>& digits, int lastCell) {
  std::string number;
  for (const Digit& digit : digits) {
    number = (digit.gap.empty() ? number : "") + digit.text;
    const bool isCell = cli::parseNumber<int>(number) <= lastCell && !number.starts_with('0');
    if (number.size() > 1 && !isCell) return true;
  }
  return false;
}

}  // namespace

std::string helpForOtherNotation(std::string_view moves, const Rules& rules, int firstCell,
                                 bool areLegal) {
  const std::vector<Digit> digits = digitsIn(moves);
  // In a legal game, a large number is a layer, a row and a column, which we write ourselves.
  const bool hasRun = hasRunOfDigits(digits, areLegal ? 999 : rules.cells() - 1 + firstCell);
  std::string help = hasRun ? "; if each digit is a move, write" : "";
  for (const Digit& digit : digits) help += hasRun ? std::string{' ', digit.text} : "";

  std::vector<int> sizes{rules.rows, rules.columns};
  if (rules.hasLayers()) sizes.insert(sizes.begin(), rules.layers);
  if (!areGrouped(digits, sizes.size(), hasRun || !areLegal) || (digits[1].gap.empty() && !hasRun))
    return help;
  const char* lead = "; moves are cell numbers, not rows and columns: if yours count from ";
  for (const int base : {0, 1}) {
    const std::string cells = cellsAt(digits, sizes, base, firstCell);
    if (cells.empty()) continue;
    help += std::exchange(lead, ", and if from ") + std::to_string(base) + ", write" + cells;
  }
  return help;
}

}  // namespace ttt::checking
