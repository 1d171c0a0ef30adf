#include "prose.hpp"

#include <algorithm>
#include <string>

#include "cell_names.hpp"
#include "cell_split.hpp"
#include "ttt/cli/text.hpp"

namespace ttt::reader {
namespace {

bool isLetter(std::string_view character) {
  // Lead byte E2 covers dashes, quotes and other punctuation.
  return (character >= "a" && character <= "z") ||
         (character.size() > 1 && character[0] != '\xE2' && character[0] != '\xC2');
}

// `x1,x2,x3` or `c0,c1,c2`.
bool numbersItsColumns(const Fields& words) {
  return words.size() >= kClassicCells &&
         std::all_of(words.begin(), words.begin() + kClassicCells, [](const Field& word) {
           return word.text.size() == 2 && isLetter(word.text.substr(0, 1)) &&
                  symbolOf(word.text.substr(1)) == Symbol::Number;
         });
}

}  // namespace

// It weighs the first nine letters and cell symbols, because that is where a board would be.
bool isProse(std::string_view line) {
  const Fields words = splitWords(splitFields(cli::lowerCase(line)).fields);
  std::size_t known = 0;
  std::size_t foreign = 0;
  std::string distinctForeign;
  for (const Field& word : words) {
    std::string_view rest =
        symbolOf(word.text) == Symbol::Empty ? "-" : std::string_view(word.text);
    while (!rest.empty() && known + foreign < kClassicCells) {
      const auto character = rest.substr(0, std::max<std::size_t>(cli::characterSize(rest), 1));
      rest.remove_prefix(character.size());
      if (symbolOf(character) != Symbol::Unknown) {
        ++known;
      } else if (isLetter(character)) {
        ++foreign;
        if (distinctForeign.find(character) == std::string::npos) distinctForeign += character;
      }
    }
  }
  // One letter over and over is a sign for empty cells that we do not know.
  const bool hasWords = distinctForeign.size() > 1 && (foreign >= 4 || foreign >= known);
  return hasWords || numbersItsColumns(words);
}

bool isComment(std::string_view line) { return line.starts_with('#') || line.starts_with("```"); }

bool isRuledLine(std::string_view line, bool insideGrid) {
  const auto has = [line](std::string_view part) {
    return line.find(part) != std::string_view::npos;
  };
  if (line.find_first_not_of("-=_+|: ") != std::string_view::npos) return false;
  return has("-+") || has("==") || (insideGrid && (has("--") || has("__")));
}

bool isUtf16(std::string_view firstLine) {
  const auto isZero = [firstLine](std::size_t at) { return firstLine[at] == '\0'; };
  return firstLine.starts_with("\xFF\xFE") || firstLine.starts_with("\xFE\xFF") ||
         (firstLine.size() >= 4 && isZero(0) == isZero(2) && isZero(1) == isZero(3) &&
          isZero(0) != isZero(1));
}

Header Header::of(std::string_view line) {
  Header header;
  const std::size_t firstSeparator = line.find_first_of(",;\t|");
  if (firstSeparator != std::string_view::npos) header.separator = line[firstSeparator];
  for (const Field& field : splitFields(line, {&header.separator, 1}).fields) {
    const std::string name = cli::lowerCase(cli::trimmed(field.text));
    if (name == "board" && !header.board) header.board = header.columns;
    if (name == "move" && !header.move) header.move = header.columns;
    ++header.columns;
  }
  return header;
}

}  // namespace ttt::reader
