#pragma once

#include "spelling.hpp"

// One way to find the board, the move and the side, whatever kind of file a record comes from.
namespace ttt::reader {

using Names = std::span<const string>;
using Places = std::vector<size_t>;

/// The column that `wanted` names or numbers, or the two on either side of a `joiner`.
inline Places placesOf(string_view wanted, Names names, char joiner = '\0', bool byNumber = false) {
  if (wanted.empty()) return {};
  const string name = lowerCase(trimmed(wanted));
  const auto named = static_cast<size_t>(ranges::find(names, name) - names.begin());
  const size_t number = cli::parseNumber<size_t>(name).value_or(0);
  if (byNumber ? number > 0 : named < names.size()) return {byNumber ? number - 1 : named};
  for (size_t at = name.find(joiner); at != string::npos; at = name.find(joiner, at + 1)) {
    const Places first = placesOf(name.substr(0, at), names, '\0', byNumber);
    const Places second = placesOf(name.substr(at + 1), names, '\0', byNumber);
    if (!first.empty() && !second.empty()) return {first[0], second[0]};
  }
  return {};
}

/// The columns that an option picks, or else the one with the `usual` name.
inline Places pick(const Record& record, string_view usual, string_view option, char joiner) {
  Places places = placesOf(option.empty() ? usual : option, record.names, joiner);
  if (places.empty()) places = placesOf(option, {}, joiner, true);
  if (places.empty() && !option.empty()) throw ReadError("no column is named " + inQuotes(option));
  if (places.empty() || ranges::max(places) < record.columns.size()) return places;
  const string need = option.empty() ? "the header has " + to_string(record.names.size())
                                     : inQuotes(option) + " is asked for";
  throw ReadError(counted(record.columns.size(), "column") + ", where " + need);
}

/// Where a name for each cell counts up, as `c0,c1,c2` or `1,2,3` do.
inline std::optional<size_t> countedCells(Names names, size_t cells) {
  for (size_t first = 0; first < cells && first + cells <= names.size(); ++first) {
    const string stem = names[first].substr(0, names[first].size() - 1);
    size_t number = names[first].ends_with('1') ? 1 : 0;
    const auto isNext = [&](const string& name) { return name == stem + to_string(number++); };
    if (ranges::all_of(names.subspan(first, cells), isNext)) return first;
  }
  return std::nullopt;
}

/// Where the board starts if nothing names it: after any index columns.
inline size_t firstOfBoard(Names names, size_t cells) {
  constexpr string_view kIndexNames = ",,#,id,idx,index,no,nr,row,game,student,move,";
  size_t first = 0;
  while (first + cells < names.size() && holds(kIndexNames, ',' + names[first] + ',')) ++first;
  return countedCells(names, cells).value_or(first);
}

/// What a record holds. Throws ReadError.
struct Entry : Spelling {
  size_t line;
  std::vector<string> move;  ///< A cell, or a row and a column.
  std::optional<string> side;
  std::vector<string> doubts;  ///< Each says what was chosen, and names the option.

  Entry(const Record& record, const Notation& game) : line(record.line) {
    Places taken = pick(record, "move", game.moveColumn, ',');
    for (const size_t place : taken) move.push_back(uncommented(record.columns[place].text));
    if (record.isObject && ranges::count(record.names, "status") > 0) side = "";  // an analysis
    for (const size_t place : pick(record, record.isObject ? "to_move" : "", game.sideColumn, 0)) {
      side = trimmed(record.columns[place].text);
      taken.push_back(place);
    }
    Places board = pick(record, "board", game.boardColumn, '-');
    Speller speller{game, game.wantsMoves && move.empty() && board.empty()};
    const bool isRange = board.size() == 2;
    if (board.empty()) board = findBoard(record, taken, speller);
    const auto [from, to] = ranges::minmax(board);
    Fields range(&record.columns[from], &record.columns[to] + 1);
    if (from != board[0]) ranges::reverse(range);
    for (Field& column : range) column = {column.text, ',', 0, column.quoted};
    Spelling::operator=(range.size() > 1 ? speller.read(range) : speller.read(range[0].text));
    if (isRange && !rest.empty()) throw game.wrongCount(range.size());
    const bool isBare = rest.empty() && count(cells, Blank) == 0 && cells.size() == game.cells();
    if (isBare && holds(trimmed(range[0].text), "  ") && !opensList(range[0].text)) {
      doubts.emplace_back("read as one board; --board-column picks one of grids side by side");
    }
    if (move.empty() && game.wantsMoves && !record.isObject) findMove(record.columns, board, taken);
  }

 private:
  // A move that nothing names is in the first free column after the board.
  void findMove(Run columns, const Places& board, const Places& taken) {
    if (board.size() == 1 && columns.size() > 1) rest.clear();
    for (size_t at = ranges::max(board) + 1; at < columns.size(); ++at) {
      if (ranges::count(taken, at) == 0) rest.push_back({columns[at].text});
    }
    Run others = rest;
    move = {takeColumn(others)};
    if (takeColumn(others).empty() && board[0] == 0) return;
    doubts.emplace_back("took the column after the board as the move; see --move-column");
  }

  // A board that nothing names is the first free column if that is long, or else starts there.
  Places findBoard(const Record& record, const Places& taken, Speller& speller) {
    const auto& [number, columns, names, isObject] = record;
    const size_t size = speller.game.cells();
    if (isObject) throw ReadError("no key is named 'board'; see --board-column");
    const Tokens lead = speller.game.tokensOf(columns[0].text);  // `state,q0,q1` has no cell names
    size_t first = lead.size() >= size && count(lead, Unknown) < 3 ? 0 : firstOfBoard(names, size);
    while (ranges::count(taken, first) > 0) ++first;
    if (first >= columns.size()) throw speller.game.wrongCount(0);
    const string_view start = first > 0 ? trimmed(columns[first].text) : columns[first].text;
    const bool hasFewNames = !names.empty() && names.size() < size;
    size_t last = first;
    while (last + 1 < columns.size() && ranges::count(taken, last + 1) == 0) ++last;
    if (first == last || start.size() >= size || hasFewNames) return {first};
    speller.hasHeader = names.size() == columns.size();
    if (first < names.size() && !countedCells(names, size)) {
      doubts.push_back("took the cells from " + inQuotes(names[first]) + " on; see --board-column");
    }
    return {first, last};
  }

  static string uncommented(string_view text) {
    return string(trimmed(text.substr(0, text.find('#'))));
  }

  // Takes a column off the words: all of it, so that `7 8`, `7/8` or `[7,8]` is not taken for 7.
  static string takeColumn(Run& words) {
    string text;
    for (const Field* first = words.data(); !words.empty(); words = words.subspan(1)) {
      const auto& [more, separator, depth, quoted] = words[0];
      const bool isInList = first->depth > 0 && depth > 0 && separator != ']';
      const bool isInText = separator == '/' || (separator == ' ' && first->separator != ' ');
      if (words.data() != first && !isInList && !isInText) break;
      text += words.data() == first ? more : separator + more;
    }
    return uncommented(text);
  }
};

/// What a line above the data says about the columns below it.
struct Header {
  char delimiter = '\0';
  std::vector<string> names;
  bool isCertain = false;  ///< It has a name that is looked for, or it numbers the cells.

  Header(string_view line, const Notation& game) : delimiter(delimiterOf(line)) {
    for (auto& one : columnsOf(line, delimiter)) names.push_back(lowerCase(trimmed(one.text)));
    const auto has = [&](string_view name, char joiner = '\0') {
      return !isOnly(name, "0123456789,-") && !placesOf(name, names, joiner).empty();
    };
    // Bare numbers could be each empty cell's own, unless a name or an index column goes with them.
    const auto isName = [&](auto& name) { return name >= "a" && game.symbolOf(name) == Unknown; };
    isCertain = countedCells(names, game.cells()) && !has("x") &&
                (names[0].empty() || !game.marks.empty() || ranges::any_of(names, isName));
    isCertain |= delimiter == ' ' ? has("board") && has("move") : has("board") || has("move");
    isCertain |= has(game.boardColumn, '-') || has(game.moveColumn, ',') || has(game.sideColumn);
    if (delimiter == ' ' && !isCertain) names.clear();  // a title's words
    if (names.size() < 2) delimiter = '\0';
  }

  /// A line below: in columns if the header or the options place any, or else a free line.
  Record recordOf(size_t at, string_view line, const Notation& game) const {
    Record row{at, delimiter == 0 ? Fields{{string(line)}} : columnsOf(line, delimiter), names};
    const bool fits = row.columns.size() == names.size();
    if (fits && (isCertain || game.placesColumns() || names.size() >= game.cells())) return row;
    if (game.placesColumns() && !isCertain) row = {at, columnsOf(line, delimiterOf(line))};
    // Under `board,move`, a board may be spelt with the header's own delimiter.
    const Places move = placesOf("move", names);
    const bool isUsual = placesOf("board", names) <= Places{0} && (move.empty() || move[0] == 1);
    const bool isFree = delimiter == ' ' || (isUsual && firstOfBoard(names, game.cells()) == 0);
    return isFree && !game.placesColumns() ? Record{at, {{string(line)}}} : row;
  }

  static char delimiterOf(string_view line) {
    const Fields fields = Split(line).fields;
    const auto first = ranges::find_first_of(fields, ",;\t|"sv, {}, &Field::separator);
    return first == fields.end() ? ' ' : first->separator;
  }

  static Fields columnsOf(string_view line, char delimiter) {
    Fields columns = opensList(line) ? Split(line).items : Fields{};
    if (columns.empty()) columns = Split(line, delimiter).fields;
    const auto isGap = [](const Field& field) { return field.text.empty() && !field.quoted; };
    if (delimiter == ' ') std::erase_if(columns, isGap);
    return columns;
  }
};

}  // namespace ttt::reader
