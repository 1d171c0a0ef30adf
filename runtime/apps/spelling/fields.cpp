#include "ttt/spelling/fields.hpp"

#include <algorithm>
#include <optional>

namespace ttt::spelling {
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
  if (!text.starts_with('"') && !text.starts_with('\'')) return std::nullopt;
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

// Takes `\u274C` off the text.
std::optional<char32_t> takeCodeUnit(std::string_view& text) {
  if (!text.starts_with("\\u") || text.size() < 6) return std::nullopt;
  const std::string digits(text.substr(2, 4));
  if (!cli::isOnly(digits, "0123456789abcdefABCDEF")) return std::nullopt;
  text.remove_prefix(6);
  return static_cast<char32_t>(std::stoi(digits, nullptr, 16));
}

std::string utf8Of(char32_t point) {
  if (point < 0x80) return {static_cast<char>(point)};
  std::string bytes;
  // Each further byte holds six bits, and leaves the first byte room for one less.
  char32_t room = 0x40;
  for (; point >= room; point >>= 6, room >>= 1) {
    bytes.insert(0, 1, static_cast<char>(0x80 | (point & 0x3F)));
  }
  return static_cast<char>(0x100 - 2 * room + point) + bytes;
}

// Takes an escape of JSON off the text, and gives what it stands for.
std::optional<std::string> takeEscape(std::string_view& text) {
  if (std::optional<char32_t> point = takeCodeUnit(text)) {
    const auto low = *point >= 0xD800 && *point < 0xDC00 ? takeCodeUnit(text) : std::nullopt;
    return utf8Of(low ? 0x10000 + ((*point & 0x3FF) << 10) + (*low & 0x3FF) : *point);
  }
  constexpr std::string_view kLetters = "\"\\/bfnrt";
  constexpr std::string_view kMeanings = "\"\\/\b\f\n\r\t";
  if (text.size() < 2 || !holds(kLetters, text[1])) return std::nullopt;
  const char meaning = kMeanings[kLetters.find(text[1])];
  text.remove_prefix(2);
  return std::string(1, meaning);
}

// "a \"b\"", as JSON writes it.
std::optional<Quoted> withEscapes(std::string_view text) {
  if (!text.starts_with('"')) return std::nullopt;
  std::string inner;
  std::string_view rest = text.substr(1);
  while (!rest.empty() && rest[0] != '"') {
    if (rest[0] != '\\') {
      inner += rest[0];
      rest.remove_prefix(1);
    } else if (const std::optional<std::string> meaning = takeEscape(rest)) {
      inner += *meaning;
    } else {
      return std::nullopt;
    }
  }
  if (rest.empty()) return std::nullopt;
  return Quoted{std::move(inner), text.size() - rest.size() + 1};
}

std::optional<Quoted> quotedAtStartOf(std::string_view text) {
  auto escaped = withEscapes(text);
  if (!escaped || !endsField(text.substr(escaped->length))) return withDoubledQuotes(text);
  return escaped;
}

// The length of the list with which the text starts, if it is closed.
std::optional<std::size_t> lengthOfList(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (holds("[(", text[at])) ++depth;
    if (holds("])", text[at]) && --depth == 0) return at + 1;
    if (!holds("\"'", text[at]) || !holds("[(,;\t/|\n ", text[at - 1])) continue;
    std::size_t end = at + 1;
    while (end < text.size() && text[end] != text[at]) end += text[end] == '\\' ? 2 : 1;
    if (end < text.size()) at = end;
  }
  return std::nullopt;
}

class Splitter {
 public:
  explicit Splitter(bool keepsInnerLists) : keepsInnerLists_(keepsInnerLists) {}

  Fields split(std::string_view text) && {
    startField('\0');
    while (!text.empty()) text.remove_prefix(take(text));
    if (fields_.back().separator == '\n' && fields_.back().text.empty()) fields_.pop_back();
    return std::move(fields_);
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
    // The indent of a list's line is no cell.
    if (depth_ > 0 && text[0] == '\n') return std::min(text.find_first_not_of(' ', 1), text.size());
    return isWrittenBreak ? kWrittenLineBreak.size() : 1;
  }

  std::size_t takeContent(std::string_view text) {
    if (hasFieldEnded()) startField(hasListEnded() && depth_ > 0 ? Field::kEndOfList : ' ');
    if (hasContent_ && opensList(text) && fields_.back().text.ends_with(' ')) startField(' ');
    Field& field = fields_.back();
    if (!hasContent_ && opensList(text)) return takeList(text, field);
    const bool mayBeQuoted = !hasContent_ && holds("\"'", text[0]);
    if (auto quoted = mayBeQuoted ? quotedAtStartOf(text) : std::nullopt) {
      field.text = std::move(quoted->text);
      field.isQuoted = isWhole_ = true;
      return quoted->length;
    }
    hasContent_ = true;
    field.text += text[0];
    return 1;
  }

  std::size_t takeList(std::string_view text, Field& field) {
    if (keepsInnerLists_ && depth_ > 0) {
      field.text = text.substr(0, lengthOfList(text).value_or(text.size()));
      isWhole_ = true;
      return field.text.size();
    }
    field.text.clear();
    field.depth = ++depth_;
    ++field.listsOpened;
    return 1;
  }

  bool hasListEnded() const { return fields_.back().depth > depth_; }
  bool hasFieldEnded() const { return isWhole_ || hasListEnded(); }

  void startField(char separator) {
    Field& field = fields_.emplace_back();
    field.separator = separator;
    field.depth = depth_;
    hasContent_ = isWhole_ = false;
  }

  bool keepsInnerLists_;
  Fields fields_;
  int depth_ = 0;
  bool hasContent_ = false;  // The last field holds more than spaces.
  bool isWhole_ = false;     // It has ended with a quote or a bracket.
};

// Takes it off the line, up to its delimiter. After a list that is never closed, none is kept.
Field takeColumn(std::string_view& line, char delimiter, bool& keepsLists) {
  const std::size_t indent =
      delimiter == ' ' ? 0 : std::min(line.find_first_not_of(' '), line.size());
  const std::string_view start = line.substr(indent);
  auto quoted = withDoubledQuotes(start);
  // An apostrophe hides no delimiter.
  if (quoted && line[indent] == '\'' && holds(quoted->text, delimiter)) quoted.reset();
  if (quoted) line.remove_prefix(indent + quoted->length);
  const std::size_t kept = keepsLists && opensList(start) ? lengthOfList(start).value_or(0) : 0;
  if (opensList(start) && kept == 0) keepsLists = false;
  Field column{std::string(line.substr(0, line.find(delimiter, kept > 0 ? indent + kept : 0))),
               delimiter};
  line.remove_prefix(column.text.size());
  if (quoted) {
    std::erase(column.text, ' ');
    column.text.insert(0, quoted->text);
    column.isQuoted = true;
  }
  return column;
}

}  // namespace

Fields splitFields(std::string_view text) { return Splitter(false).split(text); }

Fields splitItems(std::string_view list) { return Splitter(true).split(list); }

Fields splitColumns(std::string_view line, char delimiter, bool keepsLists) {
  Fields columns;
  columns.reserve(static_cast<std::size_t>(std::ranges::count(line, delimiter)) + 1);
  columns.push_back(takeColumn(line, delimiter, keepsLists));
  while (!line.empty()) {
    line.remove_prefix(1);
    columns.push_back(takeColumn(line, delimiter, keepsLists));
  }
  return columns;
}

std::string unquoted(std::string_view text) {
  std::optional<Quoted> quoted = quotedAtStartOf(text);
  return quoted ? std::move(quoted->text) : std::string(text);
}

std::optional<std::size_t> lengthOfJsonString(std::string_view text) {
  const std::optional<Quoted> quoted = withEscapes(text);
  const auto isControl = [](unsigned char byte) { return byte < ' '; };
  if (!quoted || std::ranges::any_of(text.substr(0, quoted->length), isControl)) return {};
  return quoted->length;
}

bool leavesListOpen(std::string_view text) {
  text = cli::trimmed(text);
  return opensList(text) && !lengthOfList(text);
}

bool isList(std::string_view text) {
  text = cli::trimmed(text);
  return opensList(text) && lengthOfList(text) == text.size();
}

}  // namespace ttt::spelling
