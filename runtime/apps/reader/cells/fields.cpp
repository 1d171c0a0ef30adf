#include "cells/fields.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace ttt::reader {
namespace {

using cli::holds;

constexpr std::string_view kSeparators = ",;\t/|\n";
constexpr std::string_view kWrittenLineBreak = "\\n";

struct Quoted {
  std::string text;
  std::size_t length;  // as written, with its quotes
};

bool endsField(std::string_view rest) { return rest.empty() || holds(",;\t|]) \n", rest[0]); }

// "a ""b""", or the same in apostrophes. A stray quote hides no line.
std::optional<Quoted> withDoubledQuotes(std::string_view text) {
  const char quote = text[0];
  std::string inner;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == quote) {
      const std::string_view rest = text.substr(++at);
      if (holds(inner, '\n') && !rest.starts_with(quote) && !endsField(rest)) break;
      if (!rest.starts_with(quote)) return Quoted{inner, at};
    }
    inner += text[at];
  }
  return std::nullopt;
}

// "a \"b\"", if it has any escape.
std::optional<Quoted> withJsonEscapes(std::string_view text) {
  std::size_t end = 1;
  while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
  if (end >= text.size() || !endsField(text.substr(end + 1))) return std::nullopt;
  const std::string_view literal = text.substr(0, end + 1);
  if (!holds(literal, '\\')) return std::nullopt;
  const auto value = nlohmann::json::parse(literal, nullptr, false);
  if (!value.is_string()) return std::nullopt;
  return Quoted{value.get<std::string>(), literal.size()};
}

std::optional<Quoted> quotedSpelling(std::string_view text) {
  if (!text.starts_with('"') && !text.starts_with('\'')) return std::nullopt;
  auto escaped = text.starts_with('"') ? withJsonEscapes(text) : std::nullopt;
  return escaped ? escaped : withDoubledQuotes(text);
}

// An apostrophe hides no delimiter.
std::optional<Quoted> quotedColumn(std::string_view text, char delimiter) {
  if (!text.starts_with('"') && !text.starts_with('\'')) return std::nullopt;
  auto quoted = withDoubledQuotes(text);
  if (quoted && text[0] == '\'' && holds(quoted->text, delimiter)) return std::nullopt;
  return quoted;
}

class SpellingSplitter {
 public:
  Split split(std::string_view text) && {
    fields_.reserve(std::min<std::size_t>(text.size(), 12));
    fields_.push_back({.separator = '\0'});
    while (!text.empty()) text.remove_prefix(take(text));
    if (fields_.back().separator == '\n' && fields_.back().text.empty()) fields_.pop_back();
    return {std::move(fields_), depth_};
  }

 private:
  // Gives the count of bytes that it took.
  std::size_t take(std::string_view text) {
    const bool isWrittenBreak = text.starts_with(kWrittenLineBreak);
    char character = isWrittenBreak ? '\n' : text[0];
    if (depth_ > 0 && holds("\t\n", character)) character = ' ';

    if (depth_ > 0 && holds("])", character)) {
      --depth_;
    } else if (holds(kSeparators, character)) {
      startField(hasListEnded() ? Field::kEndOfList : character);
    } else if (character != ' ') {
      return takeContent(text);
    } else if (!hasFieldEnded()) {
      fields_.back().text += ' ';
    }
    return isWrittenBreak ? kWrittenLineBreak.size() : 1;
  }

  std::size_t takeContent(std::string_view text) {
    if (hasFieldEnded()) startField(hasListEnded() && depth_ > 0 ? Field::kEndOfList : ' ');
    if (hasContent_ && opensList(text) && fields_.back().text.ends_with(' ')) startField(' ');
    Field& field = fields_.back();
    if (!hasContent_ && opensList(text)) {
      field.text.clear();
      field.depth = ++depth_;
      ++field.listsOpened;
      return 1;
    }
    if (auto quoted = hasContent_ ? std::nullopt : quotedSpelling(text)) {
      field.text = std::move(quoted->text);
      field.isQuoted = true;
      return quoted->length;
    }
    hasContent_ = true;
    field.text += text[0];
    return 1;
  }

  bool hasListEnded() const { return fields_.back().depth > depth_; }
  bool hasFieldEnded() const { return hasListEnded() || fields_.back().isQuoted; }

  void startField(char separator) {
    fields_.push_back({.separator = separator, .depth = depth_});
    hasContent_ = false;
  }

  Fields fields_;
  int depth_ = 0;
  bool hasContent_ = false;  // The last field holds more than spaces.
};

// Takes it off the line, up to its delimiter.
Field takeColumn(std::string_view& line, char delimiter) {
  const std::size_t indent = delimiter == ' ' ? 0 : line.find_first_not_of(' ');
  const auto quoted = quotedColumn(line.substr(std::min(indent, line.size())), delimiter);
  if (quoted) line.remove_prefix(indent + quoted->length);
  Field column{std::string(line.substr(0, line.find(delimiter))), delimiter};
  line.remove_prefix(column.text.size());
  if (quoted) {
    std::erase(column.text, ' ');
    column.text.insert(0, quoted->text);
    column.isQuoted = true;
  }
  return column;
}

}  // namespace

bool Split::isOneList() const {
  return openLists == 0 && std::ranges::count(fields, 0, &Field::depth) == 0;
}

Split splitSpelling(std::string_view text) { return SpellingSplitter().split(text); }

Fields splitColumns(std::string_view line, char delimiter) {
  Fields columns;
  columns.reserve(static_cast<std::size_t>(std::ranges::count(line, delimiter)) + 1);
  columns.push_back(takeColumn(line, delimiter));
  while (!line.empty()) {
    line.remove_prefix(1);
    columns.push_back(takeColumn(line, delimiter));
  }
  return columns;
}

}  // namespace ttt::reader
