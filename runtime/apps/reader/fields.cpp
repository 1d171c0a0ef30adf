#include "fields.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "ttt/cli/text.hpp"

namespace ttt::reader {
namespace {

// Reads the quoted text that opens at `at`, and leaves `at` on its closing quote.
std::optional<std::string> takeQuoted(std::string_view line, std::size_t& at) {
  const char quote = line[at];
  std::string text;
  for (std::size_t i = at + 1; i < line.size(); ++i) {
    if (line[i] == quote && !line.substr(i + 1).starts_with(quote)) {
      at = i;
      return text;
    }
    if (line[i] == quote) ++i;
    text += line[i];
  }
  return std::nullopt;
}

}  // namespace

bool isBlank(const Field& field) { return cli::trimmed(field.text).empty(); }

std::vector<std::string> charactersOf(std::string_view text) {
  std::vector<std::string> characters;
  while (!text.empty()) {
    characters.emplace_back(text.substr(0, std::max<std::size_t>(cli::characterSize(text), 1)));
    text.remove_prefix(characters.back().size());
  }
  return characters;
}

std::vector<std::string> charactersOf(Run run) {
  std::string text;
  for (const Field& field : run) text += field.text;
  return charactersOf(text);
}

SplitLine splitFields(std::string_view line, std::string_view separators) {
  SplitLine split{Fields(1)};
  Fields& fields = split.fields;
  bool started = false;  // The last field holds more than spaces.
  bool closed = false;   // A quote or a bracket has ended it.
  const auto startField = [&](char separator) {
    fields.push_back({"", separator, false, split.openBrackets > 0});
    started = closed = false;
  };
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char character = line[at] == '\t' && split.openBrackets > 0 ? ' ' : line[at];
    if (separators.find(character) != std::string_view::npos) {
      startField(character);
    } else if (character == ']' && split.openBrackets > 0) {
      --split.openBrackets;
      fields.back().endsGroup = closed = true;
    } else if (character == ' ') {
      if (!closed) fields.back().text += ' ';
    } else {
      if (closed) startField(' ');
      const bool opensQuote = !started && (character == '"' || character == '\'');
      if (!started && character == '[') {
        ++split.openBrackets;
        fields.back().text.clear();
        fields.back().inArray = true;
      } else if (auto text = opensQuote ? takeQuoted(line, at) : std::nullopt) {
        fields.back().text = std::move(*text);
        fields.back().quoted = closed = true;
      } else {
        fields.back().text += character;
        started = true;
      }
    }
  }
  return split;
}

Fields splitWords(const Fields& fields) {
  Fields words;
  for (const Field& field : fields) {
    std::string_view rest = cli::trimmed(field.text);
    char separator = field.separator;
    do {
      const std::string_view word = rest.substr(0, rest.find(' '));
      rest = cli::trimmed(rest.substr(word.size()));
      words.push_back({std::string(word), separator, field.quoted, field.inArray,
                       field.endsGroup && rest.empty()});
      separator = ' ';
    } while (!rest.empty());
  }
  return words;
}

}  // namespace ttt::reader
