#include "records/second_board.hpp"

#include <algorithm>

#include "records/prose.hpp"

namespace ttt::reader {
namespace {

constexpr const char* kSecondBoard = "a second board on the line is not read; see --board-column";

// The fields as one line again, without any comment.
std::string lineOf(FieldSpan fields) {
  std::string text;
  for (const Field& field : fields) text += (field.separator == ' ' ? ' ' : ',') + field.text;
  return withoutComment(text);
}

// What follows the board in its own column, and the columns that nothing accounts for.
Fields leftoversOf(const Columns& columns, const Picks& picks, Fields rest) {
  const Fields& row = columns.fields;
  const std::size_t width = columns.names.size();
  const std::size_t board = std::ranges::max(picks.board);
  if (picks.board.size() > 1 && width > 0) rest.clear();
  // Two rows that have lost the line break between them share a column.
  const bool mayShare = row.size() + 1 == 2 * width && (width > 2 || !picks.move.empty());
  for (std::size_t at = std::max(board + 1, width - (mayShare ? 1 : 0)); at < row.size(); ++at)
    rest.push_back(row[at]);
  return rest;
}

// What is read is used up: the leftovers of a record hold no board. But without a header, further
// columns may be anything, so there it takes a board in marks with a number after it. Even that is
// allowed if it comes later in the same game, as in the common `state,action,next state,reward`.
std::optional<Error> findUnreadBoard(const Columns& columns, FieldSpan left, Record& record,
                                     const Format& format) {
  if (left.empty()) return std::nullopt;
  const Notation& notation = format.notation;
  const auto isInMarks = [&](const Field& word) {
    return word.text.size() >= notation.cells() ||
           (!word.isBlank() && cli::isOnly(word.text, "XOxo-._ "));
  };
  const bool hasHeader =
      !columns.names.empty() || (format.header.isCertain && format.header.names.size() <= 2 &&
                                 format.header.names.back() == "move");
  const bool isInOtherList =
      left[0].depth > left[0].listsOpened &&
      std::ranges::count(left.subspan(1), Field::kEndOfList, &Field::separator) > 0;
  const bool isStrict = hasHeader || isInOtherList;
  if (!isStrict && std::ranges::none_of(left, isInMarks)) return std::nullopt;
  const std::string text = lineOf(left);
  const std::optional<std::string> other = boardIn(text, notation);
  if (!other) return std::nullopt;
  const Expected<std::string> own = notation.plainBoardOf(record.spelling.cells);
  const auto keeps = [](char before, char after) { return before == '-' || before == after; };
  const bool isLater = own && *own != *other && std::ranges::equal(*own, *other, keeps);
  if (isStrict || (!isLater && !format.placesColumns() && holdsBoardAndMove(text, notation)))
    return Error{
        "a second board follows the first; give each record a line of its own, or see "
        "--board-column"};
  if (format.wantsMoves) record.remark = kSecondBoard;
  return std::nullopt;
}

// As below `board,move,board2,move2`, or in a column of remarks.
bool hasRecordInOtherColumns(const Columns& columns, const Picks& picks, const Notation& notation) {
  const auto [first, last] = std::ranges::minmax(picks.board);
  Fields others;
  for (std::size_t at = 0; at < columns.fields.size() && !columns.names.empty(); ++at) {
    if ((at < first || at > last) && !picks.isTaken(at)) others.push_back(columns.fields[at]);
  }
  // An object's members have no order, so a board and its move must be in one string.
  const auto isRecord = [&](const Field& field) {
    return field.isQuoted && holdsBoardAndMove(field.text, notation);
  };
  if (columns.isObject) return std::ranges::any_of(others, isRecord);
  return !others.empty() && holdsBoardAndMove(lineOf(others), notation);
}

}  // namespace

std::optional<Error> findSecondBoard(const Columns& columns, const Picks& picks, Record& record,
                                     const Format& format) {
  const Fields left = leftoversOf(columns, picks, record.spelling.rest);
  if (auto unread = findUnreadBoard(columns, left, record, format)) return unread;
  if (format.wantsMoves && hasRecordInOtherColumns(columns, picks, format.notation))
    record.remark = kSecondBoard;
  return std::nullopt;
}

}  // namespace ttt::reader
