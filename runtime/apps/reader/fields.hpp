#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>
#include <utility>

#include "ttt/cli/text.hpp"

namespace ttt::reader {

using cli::holds, cli::inQuotes, cli::isOnly, cli::lowerCase, cli::trimmed, cli::wholeNumber;
using std::size_t, std::string, std::string_view, std::to_string, std::operator""sv;
namespace ranges = std::ranges;

/// Why a record is not a board.
struct ReadError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Field {
  string text{};
  char separator = ',';  ///< The one before it, or `]` if a list ends there.
  int depth = 0;         ///< How many lists hold it.
  bool quoted = false;
  bool isBlank() const { return trimmed(text).empty(); }
};
using Fields = std::vector<Field>;
using Run = std::span<const Field>;

/// A row of delimited text, a JSON object, a list's items, or a free line as the only column.
struct Record {
  size_t line = 0;
  Fields columns{};
  std::span<const string> names{};  ///< The header's or the keys, in lower case.
  bool isObject = false;
};

inline bool opensList(string_view text) { return text.starts_with('[') || text.starts_with('('); }

/// With a `delimiter`, the columns of RFC 4180. Without, a board's spelling: any separator parts
/// it, and it may have lists as Python and NumPy print them.
class Split {
 public:
  explicit Split(string_view text, char delimiter = '\0', int open = 0) : depth(open) {
    const string_view separators = delimiter == '\0' ? ",;\t/|\n" : string_view(&delimiter, 1);
    for (size_t at = 0; at < text.size(); ++at) {
      const char character = depth > 0 && holds("\t\n", text[at]) ? ' ' : text[at];
      if (depth > 0 && holds("])", character)) {
        if (depth-- == 1) endItem(text, at);
      } else if (holds(separators, character)) {
        startField(text, at, fields.back().depth > depth ? ']' : character);
      } else {
        add(text, at, character, delimiter);
      }
    }
    if (depth > 0 || ranges::count(fields, 0, &Field::depth) > 0) items.clear();
  }

  Fields fields{Field{"", '\0'}};
  Fields items;  ///< If the text is one list, its items. An inner list is one, as it was written.
  int depth;     ///< The lists that are still open.
  bool hasOpenQuote = false;

 private:
  void endItem(string_view text, size_t at) {
    const string_view list = trimmed(text.substr(listStart_, at - listStart_));
    items.push_back(fields.back().depth > 1 ? Field{string(list)} : fields.back());
  }

  void startField(string_view text, size_t at, char separator) {
    if (depth == 1) endItem(text, at);
    fields.push_back({"", separator, depth});
    isStarted_ = false;
  }

  void add(string_view text, size_t& at, char character, char delimiter) {
    const bool isListOver = fields.back().depth > depth;
    if (isListOver || fields.back().quoted) {
      if (character == ' ') return;
      if (delimiter == '\0') startField(text, at, isListOver && depth > 0 ? ']' : ' ');
    }
    if (!isStarted_ && delimiter == '\0' && opensList(text.substr(at))) {
      if (depth <= 1) listStart_ = at;
      fields.back() = {"", fields.back().separator, ++depth};
    } else if (isStarted_ || !holds("\"'", character) || !takeQuoted(text, at, delimiter)) {
      hasOpenQuote |= !isStarted_ && character == '"';
      isStarted_ |= character != ' ';
      fields.back().text += character;
    }
  }

  // Leaves `at` on the closing quote. An apostrophe hides no delimiter, and a stray quote no line.
  bool takeQuoted(string_view text, size_t& at, char delimiter) {
    string inner;
    for (size_t end = at + 1; end < text.size(); inner += text[end++]) {
      if (text[end] != text[at] || text.substr(++end).starts_with(text[at])) continue;
      if (text[at] == '\'' && holds(inner, delimiter)) break;
      if (holds(inner, '\n') && !isOnly(text.substr(end, 1), ",;\t|]) ")) break;
      at = end - 1;
      fields.back().text = inner;
      return isStarted_ = fields.back().quoted = true;
    }
    return false;
  }

  size_t listStart_ = 0;
  bool isStarted_ = false;  // The last field holds more than spaces.
};

}  // namespace ttt::reader
