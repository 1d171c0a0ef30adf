#include <algorithm>

#include "records/brackets.hpp"
#include "records/documents.hpp"
#include "records/json_object.hpp"
#include "records/prose.hpp"

// Tells a list that is one board from a list that holds records.
namespace ttt::reader {
namespace {

std::size_t impliedLayers() { return static_cast<std::size_t>(impliedGame().layers); }

// A list goes on after a bracket or a comma, or after its first item: NumPy writes no comma, and
// some put it on the next line. NumPy also wraps a long row. Any other line that leaves a list open
// lacks a bracket.
bool goesOnBelow(std::string_view line) {
  constexpr std::size_t kFullLine = 70;
  if (!leavesListOpen(line)) return false;
  if (splitItems(line).size() > 1) return cli::holds("[(,", line.back());
  return cli::holds("[(,])\"'", line.back()) || line.size() >= kFullLine;
}

// Whether the item at the cursor is a list's, and not a line below a stray bracket.
bool isSetInList(Cursor item) {
  if (item.place().offset > 0) return true;
  if (skipValue(item) != Scan::Whole) return false;
  item.skipSpacesAndLines();
  return item.isAt(",]");
}

bool isPair(std::string_view text) { return isList(text) && splitItems(text).size() == 2; }

// Whether a list with no clean end starts with records: more boards than a cube has layers, or two
// with moves. A broken item is left out, with its line.
bool startsWithRecords(Cursor at, const Format& format) {
  constexpr int kEnough = 6;
  std::size_t boards = 0;
  std::size_t withMoves = 0;
  for (int item = 0; item < kEnough && !at.isTooFar(); ++item) {
    at.step();
    at.skipSpacesAndLines();
    Cursor end = at;
    const bool isItem = at.isAt("[({\"'") && isSetInList(at) && skipValue(end) == Scan::Whole;
    const std::string text = unquoted(at.textTo(end));
    if (isItem && (text.starts_with('{') || cellsOfBoard(text, format) > 0)) {
      ++boards;
      if (text.starts_with('{') || isPair(text)) ++withMoves;
      at = end;
    } else {
      while (!at.isTooFar() && at.peek() != EOF && at.peek() != '\n') at.step();
    }
  }
  return boards > impliedLayers() || withMoves >= 2;
}

// Whether the list must be read record by record: it holds objects, or it goes on and starts with
// records.
bool mustBeStreamed(const Cursor& bracket, bool goesOn, const Format& format) {
  Cursor first = bracket;
  first.step();
  if (goesOn) {
    first.skipSpacesAndLines();
  } else {
    first.skipSpaces();
  }
  if (first.peek() == '{' && isSetInList(first)) return true;
  if (!goesOn) return false;

  Cursor end = bracket;
  const Scan scan = skipValue(end);
  if (scan == Scan::TooDeep) return false;
  // A bracket that is missing from a record, or one too many, makes the list seem to end there.
  const std::string_view rest = cli::trimmed(end.restOfLine());
  const bool hasEnd = scan == Scan::Whole && (end.place().line == 0 || !rest.ends_with(','));
  if (scan == Scan::TooLong && first.isAt("[(\"'") && isSetInList(first)) return true;
  return !hasEnd && startsWithRecords(bracket, format);
}

Expected<std::size_t> linesOfList(Cursor end, bool goesOn, LineWindow& lines) {
  const Line& line = *lines.peek();
  if (line.isCut) return Error{std::string(cli::kLineTooLong)};
  const bool isShallow = std::ranges::count(line.text, '[') <= std::ptrdiff_t{kDeepest};
  if (!goesOn && isShallow) return std::size_t{1};

  const Scan scan = skipValue(end);
  if (scan != Scan::Whole) return errorOf(scan);
  for (std::size_t at = 0; at <= end.place().line; ++at) {
    const Line* part = lines.peek(at);
    if (part == nullptr || part->isCut) return errorOf(Scan::TooLong);
  }
  return end.place().line + 1;
}

// A board without a move, and then `[2, 2]`, or a plane or a mask of 0 and 1.
bool areTwoPartsOfRecord(const Fields& lists) {
  if (lists.size() != 2 || isPair(lists[0].text)) return false;
  const Fields words = Notation{}.wordsOf(splitFields(lists[1].text));
  const bool isMove = words.size() == 2 && words[0].text.size() <= 2 && words[1].text.size() <= 2 &&
                      cli::wholeNumber(words[0].text);
  const auto isBit = [](const Field& word) { return word.text == "0" || word.text == "1"; };
  return isMove || std::ranges::all_of(words, isBit);
}

enum class ListKind : std::uint8_t { OneRecord, Records, CubeOrThreeBoards };

ListKind kindOf(std::string_view list, const Format& format) {
  if (!isList(list)) return ListKind::OneRecord;
  Fields items = splitItems(list);
  if (items.size() == 1 && items[0].isBlank() && !items[0].isQuoted) return ListKind::Records;
  // Python allows a comma after the last item.
  if (items.size() > 1 && items.back().isBlank() && !items.back().isQuoted) items.pop_back();
  const auto isRecord = [&](const Field& item) {
    const bool isObject = cli::holds(item.text, "\":") && boardIn(item.text, format.notation);
    return isObject || cellsOfBoard(item.text, format) > 0;
  };
  const auto isInnerList = [](const Field& item) { return !item.isQuoted && opensList(item.text); };
  const auto boards = static_cast<std::size_t>(std::ranges::count_if(items, isRecord));
  if (items.size() == 1 && boards == 1 && cellsOfBoard(list, format) == 0) return ListKind::Records;
  const bool isNested = items.size() > 1 && isInnerList(items[0]) && isInnerList(items[1]);
  if (boards < (isNested ? 1 : 2)) return ListKind::OneRecord;

  const bool mayBeLayers = format.isGameOpen && boards <= impliedLayers() &&
                           cellsOfBoard(items[0].text, format) != format.notation.mostCells();
  if (isNested && areTwoPartsOfRecord(items) && (mayBeLayers || !isRecord(items[1]))) {
    return ListKind::OneRecord;
  }
  if (!mayBeLayers || items.size() == 2) return ListKind::Records;
  const std::size_t cells = cellsOfBoard(list, format);
  if (cells == format.notation.mostCells()) return ListKind::CubeOrThreeBoards;
  const bool isMistypedCube =
      cells == 0 && boards < impliedLayers() && items.size() == impliedLayers();
  return isMistypedCube ? ListKind::OneRecord : ListKind::Records;
}

}  // namespace

std::size_t readList(Input& input) {
  LineWindow& lines = input.lines;
  Cursor bracket(lines);
  bracket.skipSpaces();
  const bool goesOn = lines.peek()->isCut || goesOnBelow(cli::trimmed(lines.peek()->text));
  if (!mustBeStreamed(bracket, goesOn, input.format)) {
    const Expected<std::size_t> count = linesOfList(bracket, goesOn, lines);
    if (!count) {
      refuseRecord(input, count.error());
      return 0;
    }
    const ListKind kind = kindOf(cli::trimmed(lines.text(*count)), input.format);
    if (kind == ListKind::CubeOrThreeBoards && input.format.source != Source::OneBoard) {
      lines.pass(*count);
      input.report.record(
          Error{"the list could be one cube or three boards; give --game cube or --game classic"});
      return 0;
    }
    if (kind != ListKind::Records) return *count;
  }
  readDocument(input, bracket);
  return 0;
}

}  // namespace ttt::reader
