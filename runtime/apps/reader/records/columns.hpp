#pragma once

#include "ttt/reader/board_reader.hpp"
#include "ttt/spelling/spelling.hpp"

// Headers and columns: how a line is cut, and which columns the names and the options pick.
namespace ttt::reader {

using namespace spelling;

/// The names of columns, or the keys of an object, in lower case.
using Names = std::span<const std::string>;

/// What a line above the data says about the columns below it.
struct Header {
  char delimiter = '\0';  ///< None, if it has no two names.
  std::vector<std::string> names{};
  bool isCertain = false;  ///< It has a name that is looked for, or it names the cells.
};

/// All that says how a line is read: the user's options, and the file's header.
struct Format : Options {
  Notation notation{rules, isGameOpen, marks};
  Header header{};

  bool placesColumns() const {
    return !boardColumn.empty() || !moveColumn.empty() || !sideColumn.empty();
  }

  /// Whether the text is a board in X, O and -, whose cells need not be searched for.
  bool isPlain(std::string_view text) const {
    return takesShortCuts && marks.empty() && notation.isBoard(text.size()) && isPlainText(text);
  }
};

/// The fields of a line, the items of a list or the values of an object, perhaps with names. A line
/// that simply starts with its board is one column, as only its spelling shows where the board
/// ends.
struct Columns {
  Fields fields{};
  Names names{};
  bool isObject = false;
};

/// Counted from 0: no column, one, or two as in `c0-c8` and `row,col`.
using Places = std::vector<std::size_t>;

/// The columns that a name or an option picks.
struct Picks {
  Places board;
  Places move;
  Places side;

  bool isTaken(std::size_t place) const {
    return std::ranges::count(move, place) + std::ranges::count(side, place) > 0;
  }
};

Header headerOf(std::string_view line, const Format& format);

Columns columnsOf(std::string_view line, const Format& format);

/// A field, up to any `#`.
inline std::string withoutComment(std::string_view text) {
  return std::string(cli::trimmed(text.substr(0, text.find('#'))));
}

/// The columns that `wanted` names. A `joiner` may stand between two names.
Places placesNamed(std::string_view wanted, Names names, char joiner = '\0');

/// The columns that an option names or numbers, or without it the one with the `usual` name.
Expected<Places> pickColumns(const Columns& columns, std::string_view usual,
                             std::string_view option, char joiner);

/// What the names call the move: `move`, or else the only one such as `best_move` or `action`.
std::string_view moveNameIn(Names names);

/// Where a name for each cell shows that they go row by row, as `c0,c1,c2` or `TL,TM,TR` do.
std::optional<std::size_t> orderedCells(Names names, const Notation& notation);

bool isIndexName(std::string_view name);

/// A guess at where the cells start if nothing names the board: after any index columns.
std::size_t firstAfterIndex(Names names, const Notation& notation);

}  // namespace ttt::reader
