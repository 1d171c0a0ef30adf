#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ttt/cli/text.hpp"

// Cuts text into fields. It knows separators, quotes and brackets, and nothing about boards.
namespace ttt::spelling {

/// The text between two separators, without its quotes. `[X, "O"],4` has the fields X, O and 4.
struct Field {
  static constexpr char kEndOfList = ']';

  std::string text{};
  char separator = ',';  ///< The one before it, or kEndOfList if an inner list ends there.
  int depth = 0;         ///< How many lists hold it.
  int listsOpened = 0;   ///< How many of those start with it.
  bool isQuoted = false;

  bool isBlank() const { return cli::trimmed(text).empty(); }
};

using Fields = std::vector<Field>;
using FieldSpan = std::span<const Field>;

/// Cuts at every separator: a comma, semicolon, tab, slash, bar, line break or written `\n`. Lists
/// may be written as JSON, Python or NumPy print them.
Fields splitFields(std::string_view text);

/// Cuts a list into its items. An inner list stays whole, with its brackets.
Fields splitItems(std::string_view list);

/// Cuts at one delimiter, as CSV does (RFC 4180). With `keepsLists`, it cuts no list, such as `[0,
/// 4]`.
Fields splitColumns(std::string_view line, char delimiter, bool keepsLists = false);

/// The text within the quotes of a string, or any other text as it is.
std::string unquoted(std::string_view text);

/// The length of the string with which the text starts, with its quotes, if JSON allows it.
std::optional<std::size_t> lengthOfJsonString(std::string_view text);

inline bool opensList(std::string_view text) {
  return text.starts_with('[') || text.starts_with('(');
}

/// Whether the text starts with a list and does not close it.
bool leavesListOpen(std::string_view text);

/// Whether the text is one list and nothing more.
bool isList(std::string_view text);

}  // namespace ttt::spelling
