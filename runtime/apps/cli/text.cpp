#include "ttt/cli/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace ttt::cli {
namespace {

constexpr std::string_view kReplacementCharacter = "\xEF\xBF\xBD";

char32_t codePoint(std::string_view character) {
  char32_t point = static_cast<unsigned char>(character[0]);
  if (character.size() > 1) point &= 0x7FU >> character.size();
  for (const char byte : character.substr(1)) {
    point = point << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  return point;
}

// C0, DEL, C1, and the characters that break a line or turn the writing direction around.
bool isControl(char32_t point) {
  return point < 0x20 || (point >= 0x7F && point <= 0x9F) || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069);
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return text.substr(0, 0);
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& character : lower) {
    if (character >= 'A' && character <= 'Z') character = static_cast<char>(character - 'A' + 'a');
  }
  return lower;
}

std::size_t characterSize(std::string_view text) {
  if (text.empty()) return 0;
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size == 0) return 1;
  if (size == 1 || size > 4 || size > text.size()) return 0;
  const char32_t point = codePoint(text.substr(0, size));
  const bool continues = std::all_of(text.begin() + 1, text.begin() + size, [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
  });
  constexpr std::array<char32_t, 5> kLowestOfSize{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = point >= 0xD800 && point <= 0xDFFF;
  return continues && point >= kLowestOfSize[size] && point <= 0x10FFFF && !surrogate ? size : 0;
}

std::string printable(std::string_view text, std::size_t limit) {
  std::string shown;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == limit) return shown + "...";
    const std::string_view character = text.substr(0, characterSize(text));
    if (character.empty()) {
      shown += kReplacementCharacter;
    } else if (character == "\t") {
      shown += ' ';
    } else if (!isControl(codePoint(character))) {
      shown += character;
    }
    text.remove_prefix(std::max<std::size_t>(character.size(), 1));
  }
  return shown;
}

std::string inQuotes(std::string_view text) { return "'" + printable(text, 60) + "'"; }

std::string jsonString(std::string_view text) {
  std::string literal = "\"";
  for (const char character : printable(text, text.size())) {
    if (character == '"' || character == '\\') literal += '\\';
    literal += character;
  }
  return literal + '"';
}

}  // namespace ttt::cli
