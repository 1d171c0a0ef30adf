#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ttt/cli/text.hpp"

// Text, parted at its separators.
namespace ttt::reader {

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
using Run = std::span<const Field>;

struct Split {
  Fields fields;
  int openLists = 0;  ///< At the end of the text.

  bool isOneList() const;
};

inline bool opensList(std::string_view text) {
  return text.starts_with('[') || text.starts_with('(');
}

/// A board's spelling. Any separator parts it, a written `\n` too, and it may have lists as JSON,
/// Python and NumPy print them.
Split splitSpelling(std::string_view text);

/// The columns of RFC 4180.
Fields splitColumns(std::string_view line, char delimiter);

}  // namespace ttt::reader
