#include "records/move.hpp"

#include "cells/board_end.hpp"

namespace ttt::reader {
namespace {

std::string withoutComment(std::string_view text) {
  return std::string(cli::trimmed(text.substr(0, text.find('#'))));
}

// `(2, 2)`, `[2, 2]` or NumPy's `[2 2]`.
std::optional<Move> pairOf(const Split& text) {
  const Fields words = Notation{}.wordsOf(text.fields);
  if (!text.isOneList() || words.size() != 2 || !startsWithPair(words)) return std::nullopt;
  return Move{words[0].text, words[1].text};
}

bool isInColumnOf(const Field& first, const Field& word) {
  const bool isInList = first.depth > 0 && word.depth > 0 && word.separator != Field::kEndOfList;
  return isInList || word.separator == '/' || (word.separator == ' ' && first.separator != ' ');
}

}  // namespace

Move moveInColumn(const Columns& columns, std::size_t place) {
  const Column& column = columns[place];
  std::string text = withoutComment(column.text);
  if (!opensList(text)) return {text};
  Split split = column.split ? *column.split : splitSpelling(text);
  // Printed without quotes, a pair is cut at its own comma.
  if (split.openLists > 0 && place + 1 < columns.size()) {
    split = splitSpelling(text + ',' + withoutComment(columns[place + 1].text));
  }
  return pairOf(split).value_or(Move{text});
}

Move takeMove(Run& words) {
  if (startsWithPair(words)) {
    const Run pair = words.first(2);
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
  return moveInColumn({{text}}, 0);
}

}  // namespace ttt::reader
