#include "records/entry.hpp"

#include <algorithm>

#include "cells/marks.hpp"
#include "records/move.hpp"

namespace ttt::reader {
namespace {

// The columns that a name or an option picks.
struct Picks {
  Places board;
  Places move;
  Places side;

  bool isTaken(std::size_t place) const {
    return std::ranges::count(move, place) + std::ranges::count(side, place) > 0;
  }
};

Result<Picks> picksOf(const Record& record, const Notation& notation) {
  if (record.names.empty() && !notation.placesColumns()) return Picks{};
  auto move = pickColumns(record, "move", notation.moveColumn, ',');
  if (!move) return move.error();
  auto side = pickColumns(record, record.isObject ? "to_move" : "", notation.sideColumn, '\0');
  if (!side) return side.error();
  auto board = pickColumns(record, "board", notation.boardColumn, '-');
  if (!board) return board.error();
  return Picks{std::move(*board), std::move(*move), std::move(*side)};
}

// The analysis of a finished game has no side to move.
bool saysGameIsOver(const Record& record) {
  const auto status = std::ranges::find(record.names, "status");
  if (!record.isObject || status == record.names.end()) return false;
  const std::string& text = record.columns[status - record.names.begin()].text;
  return text == "x-won" || text == "o-won" || text == "tie";
}

// In `state,q0,q1,...`, the names that count up are not the cells'.
bool startsWithWholeBoard(const Record& record, const Notation& notation) {
  const Tokens lead = notation.tokensOf(record.columns[0].text);
  return lead.size() >= notation.cells() && count(lead, Symbol::Unknown) < 3;
}

// A guess: a board that nothing names is the first free column if that is long, or starts there.
Result<Places> unnamedBoardOf(const Record& record, const Picks& picks, const Notation& notation) {
  const auto& [columns, names, isObject] = record;
  const std::size_t cells = notation.cells();
  if (isObject) return Error{"no key is named 'board'; see --board-column"};
  const bool mayHaveIndex = names.size() > cells && !startsWithWholeBoard(record, notation);
  std::size_t first = mayHaveIndex ? firstAfterIndex(names, cells) : 0;
  while (picks.isTaken(first)) ++first;
  if (first >= columns.size()) return notation.wrongCount(0);

  std::size_t last = first;
  while (last + 1 < columns.size() && !picks.isTaken(last + 1)) ++last;
  const std::string_view text = columns[first].text;
  const bool isLong = (first > 0 ? cli::trimmed(text) : text).size() >= cells;
  const bool hasFewNames = !names.empty() && names.size() < cells;
  if (first == last || isLong || hasFewNames) return Places{first};
  return Places{first, last};
}

// A range may run backwards.
Fields fieldsOfRange(const Columns& columns, const Places& range) {
  const auto [low, high] = std::ranges::minmax(range);
  Fields fields;
  fields.reserve(high - low + 1);
  for (std::size_t at = low; at <= high; ++at) {
    fields.push_back({.text = columns[at].text, .isQuoted = columns[at].isQuoted});
  }
  if (low != range.front()) std::ranges::reverse(fields);
  return fields;
}

Result<Spelling> spellingAt(const Places& board, Record& record, const Notation& notation,
                            Sequel sequel) {
  if (board.front() != board.back()) {
    return spellColumns(fieldsOfRange(record.columns, board), notation, sequel);
  }
  Column& column = record.columns[board.front()];
  if (notation.isPlain(column.text)) return Spelling{notation.tokensOf(column.text)};
  return spell(column.takeSplit(), notation, sequel);
}

// `X . .   X . .   O . O`
bool mayBeGridsSideBySide(const Spelling& found, std::string_view text, const Notation& notation) {
  return cli::holds(cli::trimmed(text), "  ") && !opensList(text) && found.rest.empty() &&
         found.cells.size() == notation.cells() && count(found.cells, Symbol::Blank) == 0;
}

// A guess: a move that nothing names is in the first free column after the board.
void findUnnamedMove(const Columns& columns, const Places& board, const Picks& picks,
                     Entry& entry) {
  Fields& rest = entry.spelling.rest;
  if (board.size() == 1 && columns.size() > 1) rest.clear();
  for (std::size_t at = std::ranges::max(board) + 1; at < columns.size(); ++at) {
    if (!picks.isTaken(at)) rest.push_back({columns[at].text});
  }
  Run words = rest;
  entry.move = takeMove(words);
  const bool isLastColumn = words.empty() || takeMove(words).front().empty();
  if (!isLastColumn || board.front() > 0) {
    entry.doubts.push_back({"took the column after the board as the move; see --move-column"});
  }
}

Move namedMoveOf(const Columns& columns, const Places& places) {
  if (places.empty()) return {};
  Move move = moveInColumn(columns, places.front());
  if (places.size() == 1) return move;
  // Each of the two must be one number, so a pair in either is kept whole.
  const Move column = moveInColumn(columns, places.back());
  return {move.size() == 1 ? move[0] : columns[places.front()].text,
          column.size() == 1 ? column[0] : columns[places.back()].text};
}

}  // namespace

Result<Entry> entryOf(Record record, const Notation& notation) {
  if (record.columns.empty() && !record.isObject) return notation.wrongCount(0);
  const Result<Picks> picks = picksOf(record, notation);
  if (!picks) return picks.error();
  const bool isNamed = !picks->board.empty();
  const Result<Places> board = isNamed ? picks->board : unnamedBoardOf(record, *picks, notation);
  if (!board) return board.error();
  const auto [first, last] = std::ranges::minmax(*board);

  Entry entry{.move = namedMoveOf(record.columns, picks->move)};
  if (saysGameIsOver(record)) entry.side = "";
  if (!picks->side.empty()) entry.side = cli::trimmed(record.columns[picks->side[0]].text);

  const bool needsMove = notation.wantsMoves && entry.move.empty() && !record.isObject;
  Sequel sequel = needsMove && !isNamed ? Sequel::MoveFirst : Sequel::Unknown;
  if (!isNamed && first < last) {
    if (record.names.size() == record.columns.size()) sequel = Sequel::NamedColumns;
    if (first < record.names.size() && !countedCells(record.names, notation.cells())) {
      entry.doubts.push_back({"took the cells from " + cli::inQuotes(record.names[first]) +
                              " on; see --board-column"});
    }
  }

  Result<Spelling> found = spellingAt(*board, record, notation, sequel);
  if (!found) return found.error();
  const bool isNamedRange = picks->board.size() == 2;
  if (isNamedRange && !found->rest.empty()) return notation.wrongCount(last - first + 1);
  if (mayBeGridsSideBySide(*found, record.columns[board->front()].text, notation)) {
    entry.doubts.push_back({"read as one board; --board-column picks one of grids side by side"});
  }
  entry.spelling = std::move(*found);
  if (needsMove) findUnnamedMove(record.columns, *board, *picks, entry);
  return entry;
}

Outcome outcomeOf(Result<Entry> entry, const Notation& notation) {
  if (!entry) return {entry.error()};
  const Spelling& found = entry->spelling;
  Result<std::string> board =
      plainBoardOf(found.asThreeRows.empty() ? found.cells : found.asThreeRows, notation);
  if (!board) return {board.error(), std::move(entry->doubts)};
  return {Question{std::move(*board), std::move(entry->move), std::move(entry->side)},
          std::move(entry->doubts)};
}

std::size_t Context::cellsOfBoard(Column line) const {
  if (line.text.size() < notation.cells()) return 0;
  const Result<Entry> entry = entryOf(std::move(line));
  if (!entry) return 0;
  const Spelling& found = entry->spelling;
  return notation.isBoard(found.cells.size()) ? found.cells.size() : 0;
}

}  // namespace ttt::reader
