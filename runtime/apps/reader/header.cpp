#include "header.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "ttt/cli/text.hpp"

namespace ttt::reader {
namespace {

constexpr std::array<std::string_view, 11> kNamesBeforeCells{
    "", "#", "id", "idx", "index", "no", "nr", "row", "game", "student", "move"};

// Whether nine names from `first` on count up, as `c0,c1,c2` or `1,2,3` do.
bool countsUp(const std::vector<std::string>& names, std::size_t first) {
  if (first + kClassicCells > names.size() ||
      !(names[first].ends_with('0') || names[first].ends_with('1'))) {
    return false;
  }
  std::string expected = names[first];
  for (std::size_t i = 0; i < kClassicCells; ++i, ++expected.back()) {
    if (names[first + i] != expected) return false;
  }
  return true;
}

Fields fieldsOfColumn(const Field& column) {
  SplitLine split = splitFields(column.text);
  if (split.openBrackets > 0) throw ReadError("a [ is never closed");
  return unwrapped(std::move(split.fields));
}

}  // namespace

Header::Header(std::string_view line) {
  const std::size_t firstSeparator = line.find_first_of(",;\t|");
  separator_ = firstSeparator == std::string_view::npos ? ' ' : line[firstSeparator];
  std::vector<std::string> names;
  for (const Field& column : columnsOf(line))
    names.push_back(cli::lowerCase(cli::trimmed(column.text)));
  columns_ = names.size();
  for (std::size_t i = columns_; i-- > 0;) {
    if (names[i] == "board") board_ = i;
    if (names[i] == "move") move_ = i;
  }
  if (separator_ == ' ' && !(board_ && move_)) board_ = move_ = std::nullopt;  // a title's words

  while (firstCell_ < kClassicCells && !countsUp(names, firstCell_)) ++firstCell_;
  if (firstCell_ < kClassicCells) {
    // Bare numbers could be each empty cell's own, unless a name or an index column goes with them.
    const auto isName = [](const std::string& name) {
      return !isKnown(name) && name[0] >= 'a' && name[0] <= 'z';
    };
    numbersCells_ = std::ranges::count(names, "x") == 0 &&
                    (names[0].empty() || std::ranges::any_of(names, isName));
    return;
  }
  firstCell_ = 0;
  while (firstCell_ + kClassicCells < columns_ &&
         std::ranges::count(kNamesBeforeCells, names[firstCell_]) > 0) {
    ++firstCell_;
  }
}

Fields Header::columnsOf(std::string_view line) const {
  Fields columns = splitFields(line, {&separator_, 1}).fields;
  if (separator_ == ' ') std::erase_if(columns, isBlank);
  return columns;
}

Spelling Header::read(std::string_view line, bool wantsMove) const {
  Fields columns = columns_ > 1 ? columnsOf(line) : Fields{};
  const bool fits = columns_ > 1 && columns.size() == columns_;
  const bool hasCellColumns = !board_ && columns_ > kClassicCells && separator_ != ' ' &&
                              columns[0].text.size() < kClassicCells;
  const std::size_t boardColumn = board_.value_or(move_ == 0U ? 1 : 0);
  // Under `board,move`, a board may be spelt with the header's own separator.
  const bool isUsualOrder = boardColumn == 0 && move_.value_or(1) == 1;
  const bool goesByColumn =
      hasCellColumns ? fits || move_ || firstCell_ > 0
                     : (board_ || move_) && (fits || (!isUsualOrder && separator_ != ' '));
  if (!goesByColumn) return findCells(fieldsOfColumn({std::string(line)}), {wantsMove});
  if (columns.size() <= std::max({boardColumn, move_.value_or(0), firstCell_})) {
    throw ReadError(counted(columns.size(), "column") + ", where the header has " +
                    std::to_string(columns_));
  }

  const std::optional<Field> move = move_ ? std::optional(columns[*move_]) : std::nullopt;
  if (move_ > firstCell_ && hasCellColumns) columns.resize(*move_);
  Spelling spelling =
      hasCellColumns
          ? findCells({columns.begin() + static_cast<std::ptrdiff_t>(firstCell_), columns.end()},
                      {wantsMove, fits})
          : findCells(fieldsOfColumn(columns[boardColumn]), {});
  // Each row below such a header is a whole board, so it is never the start of a grid.
  if (hasCellColumns && spelling.cells.size() == kRowCells) throw wrongCount(kRowCells);
  if (move) {
    spelling.rest = {*move};
  } else if (board_) {
    spelling.rest.assign(columns.begin() + static_cast<std::ptrdiff_t>(*board_) + 1, columns.end());
  }
  return spelling;
}

}  // namespace ttt::reader
