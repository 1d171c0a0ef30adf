#include "prose.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "cell_names.hpp"
#include "fields.hpp"
#include "ttt/cli/text.hpp"

namespace ttt::reader {
namespace {

bool isForeignLetter(const std::string& character) {
  // Lead bytes C2 and E2 cover dashes, quotes and other punctuation.
  return !isKnown(character) &&
         ((character >= "a" && character <= "z") ||
          (character.size() > 1 && character[0] != '\xE2' && character[0] != '\xC2'));
}

bool isDash(const std::string& character) {
  return character == "-" || character == "_" || character == "." || isLongDash(character);
}

// Marks and empty cells are few in kind, however they are spelt.
bool isRepetitive(const CellTexts& items) {
  return items.size() >= kClassicCells - 1 && std::set(items.begin(), items.end()).size() <= 3;
}

// `a1,a2,a3,b1` and so on.
bool areCoordinates(const CellTexts& words) {
  return words.size() == kClassicCells && std::ranges::all_of(words, [](const std::string& word) {
           return word.size() == 2 && word[0] >= 'a' && word[0] <= 'z' &&
                  symbolOf(word.substr(1)) == Symbol::Number;
         });
}

}  // namespace

// It weighs the start of the line, because that is where a board would be.
bool isProse(std::string_view line) {
  const Fields words = splitWords(splitFields(cli::lowerCase(line)).fields);
  CellTexts firstWords;
  std::string start;
  for (const Field& word : Run(words).first(std::min(words.size(), kClassicCells))) {
    firstWords.push_back(word.text);
    // A first word longer than a row is the whole board, or the start of a title.
    if (start.empty() || firstWords.front().size() <= kRowCells || isKnown(firstWords.front())) {
      start += symbolOf(word.text) == Symbol::Empty ? "-" : word.text;
    }
  }
  CellTexts characters = charactersOf(start);
  characters.resize(std::min(characters.size(), kClassicCells));
  const auto letters = std::ranges::count_if(characters, isForeignLetter);
  const auto dashes = std::ranges::count_if(characters, isDash);
  const bool isDate = start.size() == 10 &&
                      std::ranges::count(characters, Symbol::Number, symbolOf) == 7 && dashes == 2;
  const bool isLong = characters.size() >= kClassicCells - 2;
  const bool isBoard = letters == 0 || (isLong && 3 * letters <= std::ssize(characters)) ||
                       dashes >= letters || isRepetitive(characters) || isRepetitive(firstWords);
  return isDate || areCoordinates(firstWords) || !isBoard;
}

bool isComment(std::string_view line) { return line.starts_with('#') || line.starts_with("```"); }

bool isEmptyLine(std::string_view line, std::size_t columns) {
  if (line.find_first_not_of(" \t,;\"") != std::string_view::npos) return false;
  const Fields fields = splitFields(line).fields;
  if (!std::ranges::all_of(fields, isBlank)) return false;
  const std::size_t size = fields[0].text.size();
  if (fields.size() == 1) return !isWholeCount(size) && size != 5;
  return !isWholeCount(fields.size()) || (fields.size() == kRowCells && columns == kRowCells);
}

bool isRuledLine(std::string_view line, bool expected) {
  const auto isOnly = [line](std::string_view allowed) {
    return !line.empty() && line.find_first_not_of(allowed) == std::string_view::npos;
  };
  const bool hasLongStroke =
      line.find("--") != std::string_view::npos || line.find("__") != std::string_view::npos;
  return isOnly("=") || (isOnly("-=+| ") && std::ranges::count(line, '+') >= 2) ||
         (expected && isOnly("-_|: ") && hasLongStroke);
}

bool isUtf16(std::string_view firstLine) {
  const auto isZero = [firstLine](std::size_t at) { return firstLine[at] == '\0'; };
  return firstLine.starts_with("\xFF\xFE") || firstLine.starts_with("\xFE\xFF") ||
         (firstLine.size() >= 4 && isZero(0) == isZero(2) && isZero(1) == isZero(3) &&
          isZero(0) != isZero(1));
}

}  // namespace ttt::reader
