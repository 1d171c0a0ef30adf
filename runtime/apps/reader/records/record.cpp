#include "records/record.hpp"

#include <algorithm>
#include <utility>

#include "records/prose.hpp"
#include "records/second_board.hpp"

namespace ttt::reader {
namespace {

Expected<Picks> picksOf(const Columns& columns, const Format& format) {
  if (columns.names.empty() && !format.placesColumns()) return Picks{};
  auto move = pickColumns(columns, moveNameIn(columns.names), format.moveColumn, ',');
  if (!move) return move.error();
  auto side = pickColumns(columns, "to_move", format.sideColumn, '\0');
  if (!side) return side.error();
  auto board = pickColumns(columns, "board", format.boardColumn, '-');
  if (!board) return board.error();
  return Picks{std::move(*board), std::move(*move), std::move(*side)};
}

// The analysis of a finished game has no side to move.
std::optional<std::string> sideOf(const Columns& columns, const Places& side) {
  if (!side.empty()) return std::string(cli::trimmed(columns.fields[side[0]].text));
  const auto status = std::ranges::find(columns.names, "status");
  if (!columns.isObject || status == columns.names.end()) return std::nullopt;
  const std::string& text = columns.fields[status - columns.names.begin()].text;
  return text == "x-won" || text == "o-won" || text == "tie" ? std::optional("") : std::nullopt;
}

// In `state,q0,q1,...`, the names that count up are not the cells'.
bool isWholeBoard(const Field& column, const Notation& notation) {
  const Tokens tokens = notation.tokensOf(column.text);
  return tokens.size() >= notation.cells() && count(tokens, Symbol::Unknown) < 3;
}

// A guess: a board that nothing names is the first free column if that is long, or starts there.
Expected<Places> unnamedBoardOf(const Columns& columns, const Picks& picks,
                                const Notation& notation) {
  const auto& [fields, names, isObject] = columns;
  const std::size_t cells = notation.cells();
  if (isObject) return Error{"no key is named 'board'; see --board-column"};
  const bool mayHaveIndex = !names.empty() && !isWholeBoard(fields[0], notation);
  std::size_t first = mayHaveIndex ? firstAfterIndex(names, notation) : 0;
  while (picks.isTaken(first)) ++first;
  if (first >= fields.size()) return notation.wrongCount(0);

  std::size_t last = first;
  while (last + 1 < fields.size() && !picks.isTaken(last + 1)) ++last;
  const std::string_view text = fields[first].text;
  const bool isLong = (first > 0 ? cli::trimmed(text) : text).size() >= cells;
  const bool hasFewNames = !names.empty() && names.size() < cells;
  if (first == last || isLong || hasFewNames) return Places{first};
  return Places{first, last};
}

// A cell, or a pair: `(2, 2)`, `[2, 2]` or NumPy's `[2 2]`.
Move moveIn(std::string_view column) {
  std::string text = withoutComment(column);
  if (!isList(text)) return {std::move(text)};
  const Fields words = Notation{}.wordsOf(splitFields(text));
  if (words.size() == 2 && startsWithPair(words)) return {words[0].text, words[1].text};
  // A list of one, such as an analysis's only best move, is as good as its item.
  if (words.size() == 1 && !words[0].text.empty()) return {words[0].text};
  return {std::move(text)};
}

Move namedMoveOf(const Fields& fields, const Places& places) {
  if (places.empty()) return {};
  const std::string& first = fields[places.front()].text;
  if (places.size() == 2)
    return {withoutComment(first), withoutComment(fields[places.back()].text)};
  // Printed without quotes, a pair is cut at its own comma.
  const bool isCut = places[0] + 1 < fields.size() && leavesListOpen(first);
  return moveIn(isCut ? first + ',' + fields[places[0] + 1].text : first);
}

bool isInColumnOf(const Field& first, const Field& word) {
  const bool isInList = first.depth > 0 && word.depth > 0 && word.separator != Field::kEndOfList;
  return isInList || word.separator == '/' || (word.separator == ' ' && first.separator != ' ');
}

// Takes the first column off the words: all of it, so that `7 8` and `7/8` are not taken for 7.
Move takeMove(FieldSpan& words) {
  if (startsWithPair(words)) {
    const FieldSpan pair = words.first(2);
    words = words.subspan(2);
    return {withoutComment(pair[0].text), withoutComment(pair[1].text)};
  }
  if (words.empty()) return {""};
  const Field& first = words.front();
  std::string text = first.text;
  for (words = words.subspan(1); !words.empty() && isInColumnOf(first, words.front());) {
    text += words.front().separator + words.front().text;
    words = words.subspan(1);
  }
  return moveIn(text);
}

// A cell of the board, a pair, or a word for no move.
bool couldBeMove(const Move& move, const Record& record, const Format& format) {
  const std::size_t cells = std::max(record.spelling.cells.size(), format.notation.cells());
  const std::string word = cli::lowerCase(move.front());
  const int number = cli::wholeNumber(word).value_or(-2);
  return word == "none" || word == "null" ||
         (number >= -1 && std::cmp_less(number, cells + format.firstCell));
}

// A move that nothing names is in the first free column after the board, if no other could hold it.
void findUnnamedMove(const Columns& columns, const Picks& picks, Record& record,
                     const Format& format) {
  const Fields& fields = columns.fields;
  const auto [first, last] = std::ranges::minmax(picks.board);
  Fields& rest = record.spelling.rest;
  if (picks.board.size() == 1 && fields.size() > 1) rest.clear();
  for (std::size_t at = last + 1; at < fields.size(); ++at) {
    if (!picks.isTaken(at)) rest.push_back({fields[at].text});
  }
  FieldSpan words = rest;
  record.move = takeMove(words);

  std::vector<Move> others;
  while (!words.empty() && !words[0].text.starts_with('#')) others.push_back(takeMove(words));
  for (std::size_t at = 0; at < first; ++at) {
    const bool isIndex = at < columns.names.size() && isIndexName(columns.names[at]);
    if (!isIndex && !picks.isTaken(at)) others.push_back(moveIn(fields[at].text));
  }
  for (const Move& other : others) {
    if (couldBeMove(other, record, format))
      record.doubt = Error{"more than one column could be the move; name it with --move-column"};
  }
}

Expected<Spelling> spellingAt(const Places& board, const Fields& fields, const Format& format,
                              After after) {
  const Notation& notation = format.notation;
  const auto [low, high] = std::ranges::minmax(board);
  if (low == high && format.isPlain(fields[low].text))
    return Spelling{notation.tokensOf(fields[low].text)};
  if (low == high) return spell(fields[low].text, notation, after);
  Fields range;
  range.reserve(high - low + 1);
  for (std::size_t at = low; at <= high; ++at) {
    range.push_back({.text = fields[at].text, .isQuoted = fields[at].isQuoted});
  }
  if (low != board.front()) std::ranges::reverse(range);
  return spellColumns(range, notation, after);
}

// Whether the row would give another board or move, if `shift` of its earlier fields were strays.
bool readsOtherwise(const Fields& row, const Picks& picks, std::size_t shift, const Record& record,
                    const Format& format) {
  const std::size_t last = std::ranges::max(picks.board);
  if (!picks.move.empty() && picks.move[0] > last) {
    const std::size_t move = picks.move[0];
    const Move other = moveIn(row[move + shift].text);
    const bool isMove = couldBeMove(other, record, format);
    if (!isMove && !cli::wholeNumber(other.front())) return false;
    if (format.wantsMoves && (isMove || move > last + 1)) return true;
  }
  if (picks.board == Places{0}) return false;
  Places board = picks.board;
  for (std::size_t& place : board) place = std::min(place + shift, row.size() - 1);
  const Expected<Spelling> found = spellingAt(board, row, format, After::NamedColumns);
  const auto cells = found ? format.notation.plainBoardOf(found->cells) : found.error();
  return cells && isBalanced(*cells);
}

// A row may leave out its last columns, or add some, unless a slip would look just the same. A
// column that the user gave by its number is where the user said.
bool mayHaveShifted(const Columns& columns, const Picks& picks, const Record& record,
                    const Format& format) {
  constexpr std::size_t kMostShifts = 64;
  const auto& [row, names, isObject] = columns;
  const auto isNumbered = [&](const std::string& option, char joiner) {
    return !option.empty() && placesNamed(option, columns.names, joiner).empty();
  };
  if (names.empty() || isNumbered(format.boardColumn, '-') || isNumbered(format.moveColumn, ','))
    return false;
  // In a short row, the move may be in any number that stands between it and the board.
  if (row.size() < names.size() && format.wantsMoves && !picks.move.empty()) {
    for (std::size_t at = std::ranges::max(picks.board) + 1; at < picks.move[0]; ++at) {
      if (row[at].text.find_first_of(cli::kDecimalDigits) != std::string::npos) return true;
    }
  }
  for (std::size_t shift = 1; names.size() + shift <= row.size() && shift <= kMostShifts; ++shift) {
    // Some programs end every row with a delimiter.
    const bool isMereEnd = row[names.size() + shift - 1].isBlank() && !names.back().empty();
    if (isMereEnd && !format.wantsMoves) continue;
    if (readsOtherwise(row, picks, shift, record, format)) return true;
  }
  return false;
}

}  // namespace

Expected<Record> recordOf(const Columns& columns, const Format& format) {
  const auto& [fields, names, isObject] = columns;
  const Notation& notation = format.notation;
  if (fields.empty() && !isObject) return notation.wrongCount(0);
  Expected<Picks> picks = picksOf(columns, format);
  if (!picks) return picks.error();
  const bool isNamed = !picks->board.empty();
  if (!isNamed) {
    Expected<Places> board = unnamedBoardOf(columns, *picks, notation);
    if (!board) return board.error();
    picks->board = std::move(*board);
  }
  const auto [first, last] = std::ranges::minmax(picks->board);

  Record record{.move = namedMoveOf(fields, picks->move), .side = sideOf(columns, picks->side)};
  const bool needsMove = format.wantsMoves && record.move.empty() && !isObject;
  const bool mayHoldMove = needsMove && !isNamed && last + 1 == fields.size();
  After after = mayHoldMove ? After::Move : After::Anything;
  if (!isNamed && first < last) {
    if (names.size() == fields.size()) after = After::NamedColumns;
    if (first < names.size() && orderedCells(names, notation) != first) {
      record.doubt = Error{
          "the header does not show which column is which cell; give their range with "
          "--board-column, such as " +
          std::to_string(first + 1) + '-' + std::to_string(first + notation.cells())};
    }
  }

  Expected<Spelling> found = spellingAt(picks->board, fields, format, after);
  if (!found) return found.error();
  if (isNamed && first < last && !found->rest.empty()) return notation.wrongCount(last - first + 1);
  record.spelling = std::move(*found);
  if (auto second = findSecondBoard(columns, *picks, record, format)) return *second;
  if (mayHaveShifted(columns, *picks, record, format)) {
    return Error{counted(fields.size(), "column") + ", where the header has " +
                 std::to_string(names.size()) +
                 ", so the board or the move may have shifted; mend the row, or give numbers to "
                 "--board-column and --move-column"};
  }
  if (needsMove) findUnnamedMove(columns, *picks, record, format);
  return record;
}

std::size_t cellsOfBoard(std::string_view line, const Format& format) {
  if (line.size() < format.notation.cells()) return 0;
  const Expected<Record> record = recordOf(line, format);
  const std::size_t cells = record ? record->spelling.cells.size() : 0;
  return format.notation.isBoard(cells) ? cells : 0;
}

}  // namespace ttt::reader
