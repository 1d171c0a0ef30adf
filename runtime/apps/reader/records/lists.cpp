#include "records/lists.hpp"

#include <algorithm>

#include "records/brackets.hpp"

namespace ttt::reader {
namespace {

constexpr std::size_t kLayers = 3;

Cursor firstBracket(LineWindow& lines) {
  Cursor at(lines);
  at.skipSpaces();
  return at;
}

// A list goes on after a bracket or a comma, or after its first item: NumPy writes no comma, and
// some put it on the next line. Any other line that leaves a list open lacks a bracket.
bool goesOnBelow(std::string_view line) {
  const Split split = splitSpelling(line);
  if (split.openLists == 0) return false;
  const bool hasOneItem = itemsOf(split.fields).size() == 1;
  return cli::holds(hasOneItem ? "[(,])\"'" : "[(,", line.back());
}

// Whether the item at the cursor is a list's, and not a line below a stray bracket.
bool isSetInList(Cursor item, bool isAfterComma) {
  if (isAfterComma || item.place().offset > 0) return true;
  if (skipValue(item) != Scan::Whole) return false;
  item.skipSpacesAndLines();
  return item.isAt(",]");
}

// With a stray bracket, an item would run on to the end of its list.
bool skipItem(Cursor& at) {
  const std::size_t line = at.place().line;
  if (skipValue(at) != Scan::Whole) return false;
  Cursor next = at;
  if (at.place().line > line) next.skipSpacesAndLines();
  return at.place().line == line || next.isAt(",])[(");
}

// The items at the start of a list, above `endLine`. A broken one is left out, with its line.
std::vector<std::string> firstItemsOf(Cursor at, std::size_t endLine) {
  constexpr int kEnough = 6;
  std::vector<std::string> items;
  at.step();
  for (int item = 0; item < kEnough && !at.isTooFar() && at.place().line < endLine; ++item) {
    at.skipSpacesAndLines();
    const bool isAfterComma = at.peek() == ',';
    if (isAfterComma) at.step();
    at.skipSpacesAndLines();
    if (at.place().line >= endLine) break;
    const Cursor start = at;
    if (at.isAt("[({\"'") && isSetInList(at, isAfterComma) && skipItem(at)) {
      items.push_back(start.textTo(at));
    } else {
      at = start;
      at.skipLine();
    }
  }
  return items;
}

// More boards than a cube has layers, or boards with moves.
bool areSurelyRecords(const std::vector<std::string>& items, const Context& context) {
  std::size_t boards = 0;
  std::size_t withMoves = 0;
  for (const std::string& item : items) {
    const Column column = itemOf(item);
    const Result<Entry> entry = context.entryOf(column);
    const bool isBoard = entry && context.notation.isBoard(entry->spelling.cells.size());
    const bool isPair = column.isList() && itemsOf(column.split->fields).size() == 2;
    if (isBoard || item.starts_with('{')) ++boards;
    if (isBoard ? isPair || !entry->spelling.rest.empty() : item.starts_with('{')) ++withMoves;
  }
  return boards > kLayers || withMoves >= 2;
}

// `[2, 2]`, or a plane or a mask of 0 and 1.
bool isSecondPartOfRecord(const Column& item) {
  const Fields words = Notation{}.wordsOf(item.split->fields);
  const bool isPair = words.size() == 2 && words[0].text.size() <= 2 && words[1].text.size() <= 2 &&
                      cli::wholeNumber(words[0].text);
  const auto isBit = [](const Field& word) { return word.text == "0" || word.text == "1"; };
  return isPair || std::ranges::all_of(words, isBit);
}

}  // namespace

bool mustBeStreamed(LineWindow& lines, const Context& context) {
  const Line& line = *lines.peek();
  const bool goesOn = line.isCut || goesOnBelow(cli::trimmed(line.text));
  const Cursor bracket = firstBracket(lines);
  Cursor first = bracket;
  first.step();
  if (goesOn) {
    first.skipSpacesAndLines();
  } else {
    first.skipSpaces();
  }
  if (first.peek() == '{' && isSetInList(first, false)) return true;
  if (!goesOn) return false;

  Cursor end = bracket;
  const Scan scan = skipValue(end);
  if (scan == Scan::TooDeep) return false;
  // A bracket that is missing from a record, or one too many, makes the list seem to end there.
  const std::string_view rest = cli::trimmed(end.restOfLine());
  const bool hasEnd = scan == Scan::Whole && (end.place().line == 0 || !rest.ends_with(','));
  const auto items = firstItemsOf(bracket, hasEnd ? end.place().line : kLongestLine);
  return scan == Scan::TooLong ? items.size() >= 2 : areSurelyRecords(items, context);
}

Result<std::size_t> linesOfList(LineWindow& lines) {
  const Line& line = *lines.peek();
  const bool isShallow = std::ranges::count(line.text, '[') <= std::ptrdiff_t{kDeepest};
  if (line.isCut) return Error{std::string(kLineTooLong)};
  const bool goesOn = goesOnBelow(cli::trimmed(line.text));
  if (!goesOn && isShallow) return std::size_t{1};
  Cursor end = firstBracket(lines);
  const Scan scan = skipValue(end);
  if (scan != Scan::Whole) return errorOf(scan);
  for (std::size_t at = 0; at <= end.place().line; ++at) {
    const Line* part = lines.peek(at);
    if (part == nullptr || part->isCut) return errorOf(Scan::TooLong);
  }
  return end.place().line + 1;
}

ListKind kindOf(const Column& list, const Context& context) {
  Columns items = itemsOf(list.split->fields);
  // Python allows a comma after the last item.
  if (items.size() > 1 && cli::trimmed(items.back().text).empty()) items.pop_back();
  const auto isBoard = [&](const Column& item) { return context.cellsOfBoard(item) > 0; };
  const auto boards = static_cast<std::size_t>(std::ranges::count_if(items, isBoard));
  if (items.size() == 1 && boards == 1 && !isBoard(list)) return ListKind::Records;
  const bool isNested = items.size() > 1 && items[0].isList() && items[1].isList();
  if (boards < (isNested ? 1 : 2)) return ListKind::OneRecord;
  const bool isBoardAndMove = isNested && items.size() == 2 && !isBoard(items[1]);
  if (isBoardAndMove && isSecondPartOfRecord(items[1])) return ListKind::OneRecord;

  const bool mayBeLayers = context.notation.mayBeCube && boards <= kLayers &&
                           context.cellsOfBoard(items[0]) != Notation::kCubeCells;
  if (!mayBeLayers) return ListKind::Records;
  if (items.size() == 2) {
    return isNested && isSecondPartOfRecord(items[1]) ? ListKind::OneRecord : ListKind::Records;
  }
  const std::size_t cells = context.cellsOfBoard(list);
  if (cells == Notation::kCubeCells) return ListKind::CubeOrThreeBoards;
  const bool isMistypedCube = cells == 0 && boards < kLayers && items.size() == kLayers;
  return isMistypedCube ? ListKind::OneRecord : ListKind::Records;
}

}  // namespace ttt::reader
