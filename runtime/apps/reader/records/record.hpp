#pragma once

#include "cells/fields.hpp"
#include "result.hpp"

// What every kind of file comes to: columns, perhaps with names.
namespace ttt::reader {

struct Column {
  std::string text;
  bool isQuoted = false;
  std::optional<Split> split{};  ///< Kept, if it has been split or was parsed as a list.

  Split takeSplit() { return split ? std::move(*split) : splitSpelling(text); }
  bool isList() const { return split && split->isOneList(); }
};

using Columns = std::vector<Column>;
using Names = std::span<const std::string>;

/// A row of delimited text, a JSON object, a list's items, or a free line as the only column.
struct Record {
  Columns columns{};
  Names names{};  ///< The header's or the keys, in lower case.
  bool isObject = false;
};

/// A list of these fields, with a text for messages.
Column listOf(Fields fields);

/// The items of a list. An inner list is one item.
Columns itemsOf(Run list);

/// No column, one, or the two that a joiner parts, as in `c0-c8` and `row,col`.
using Places = std::vector<std::size_t>;

Places placesNamed(std::string_view wanted, Names names, char joiner = '\0');

/// The columns that an option names or numbers, or without it the one with the `usual` name.
Result<Places> pickColumns(const Record& record, std::string_view usual, std::string_view option,
                           char joiner);

}  // namespace ttt::reader
