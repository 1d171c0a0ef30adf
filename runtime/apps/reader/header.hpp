#pragma once

#include "record.hpp"

namespace ttt::reader {

/// What a line above the data says about the columns below it.
struct Header {
  char delimiter = '\0';
  std::vector<string> names;
  bool isCertain = false;  ///< It has a name that is looked for, or it numbers the cells.

  Header(string_view line, const Notation& game) : delimiter(delimiterOf(line)) {
    for (auto& column : columnsOf(line, delimiter))
      names.push_back(lowerCase(trimmed(column.text)));
    const auto has = [&](string_view name, char joiner = '\0') {
      return !isOnly(name, "0123456789,-") && !placesOf(name, names, joiner).empty();
    };
    // Bare numbers could be each empty cell's own, unless a name or an index column goes with them.
    const auto isName = [](const string& name) {
      return name >= "a" && Notation{}.symbolOf(name) == Unknown;
    };
    isCertain = countedCells(names, game.cells()) && !has("x") &&
                (names[0].empty() || !game.marks.empty() || ranges::any_of(names, isName));
    isCertain |= delimiter == ' ' ? has("board") && has("move") : has("board") || has("move");
    isCertain |= has(game.boardColumn, '-') || has(game.moveColumn, ',') || has(game.sideColumn);
    if (delimiter == ' ' && !isCertain) names.clear();  // a title's words
    if (names.size() < 2) delimiter = '\0';
  }

  /// A line below: in columns if the header or the options place any, or else a free line.
  Record recordOf(size_t number, string_view line, const Notation& game) const {
    const Record free{number, {{string(line)}}};
    const Record row{number, delimiter == '\0' ? free.columns : columnsOf(line, delimiter), names};
    const bool fits = row.columns.size() == names.size();
    if (game.placesColumns())
      return fits || isCertain ? row : Record{number, columnsOf(line, delimiterOf(line))};
    if (fits && (isCertain || names.size() >= game.cells())) return row;
    // Under `board,move`, a board may be spelt with the header's own delimiter.
    const bool isUsual = placesOf("board", names) <= Places{0} &&
                         firstOfBoard(names, game.cells()) == 0 &&
                         (placesOf("move", names).empty() || placesOf("move", names)[0] == 1);
    return isUsual || delimiter == ' ' ? free : row;
  }

  static char delimiterOf(string_view line) {
    for (const Field& field : Split(line).fields) {
      if (holds(",;\t|", field.separator)) return field.separator;
    }
    return ' ';
  }

  static Fields columnsOf(string_view line, char delimiter) {
    Fields columns = opensList(line) ? Split(line).items : Fields{};
    if (columns.empty()) columns = Split(line, delimiter).fields;
    if (delimiter == ' ')
      std::erase_if(columns, [](auto& one) { return one.isBlank() && !one.quoted; });
    return columns;
  }
};

}  // namespace ttt::reader
