#include "ttt/reader/board_reader.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "cell_split.hpp"
#include "prose.hpp"
#include "ttt/cli/text.hpp"
#include "ttt/reader/line_reader.hpp"

namespace ttt::reader {
namespace {

constexpr std::size_t kMostTitles = 20;
constexpr std::size_t kMostLinesOfAnArray = 64;
constexpr std::string_view kRefereeCaption = "Game board:";

bool isPlainBoard(std::string_view text) {
  unsigned others = text.size() == kClassicCells || text.size() == kCubeCells ? 0 : 1;
  for (const char cell : text.substr(0, kCubeCells)) {
    others |= static_cast<unsigned>(cell != 'X') & static_cast<unsigned>(cell != 'O') &
              static_cast<unsigned>(cell != '-') & static_cast<unsigned>(cell != '.');
  }
  return others == 0;
}

// Turns lines into rows. It holds the rows of a grid, or an open JSON array, until they are whole.
class Assembler {
 public:
  explicit Assembler(const Listener& listener) : listener_(listener) {}

  void addLine(std::size_t number, std::string_view text) {
    if (!array_.empty()) return continueArray(text);
    if (grid_.empty() && !header_.board && isPlainBoard(text)) return sendBoard(number, text, "");
    const std::string_view content = cli::trimmed(text);
    const bool insideGrid = !grid_.empty() && grid_.back().spelling.hasCellPerField;
    if (isComment(content) || isRuledLine(content, insideGrid)) return;
    if (content == kRefereeCaption && listener_.onTitle) {
      closeGrid();
      isTranscript_ = true;
      return;
    }
    if ((content.ends_with('[') || content.ends_with(',')) && splitFields(text).openBrackets > 0) {
      array_ = content;
      arrayStart_ = number;
      arrayLines_ = 1;
      return;
    }
    readLine(number, text);
  }

  /// Reports a line that could not be read at all.
  void addError(std::size_t number, std::string_view error) {
    finish();
    send({.line = number, .error = error});
  }

  void finish() {
    if (!array_.empty()) readLine(arrayStart_, std::exchange(array_, {}));
    closeGrid();
  }

 private:
  struct GridRow {
    std::size_t line;
    Spelling spelling;
  };

  void send(const Row& row) {
    hasData_ = true;
    listener_.onRow(row);
  }

  void sendBoard(std::size_t line, std::string_view cells, std::string_view move) {
    const auto position = session::Position::of(cells);
    send({line, position, move, describe(position.flaw())});
  }

  void sendCells(std::size_t line, const CellTexts& cells, std::string_view move) {
    std::string board;
    try {
      board = nameCells(cells);
    } catch (const ReadError& error) {
      return send({.line = line, .error = error.what()});
    }
    sendBoard(line, board, move);
  }

  void continueArray(std::string_view text) {
    array_ += cli::trimmed(text);
    if (splitFields(array_).openBrackets == 0 || ++arrayLines_ == kMostLinesOfAnArray ||
        array_.size() > kLongestLine) {
      readLine(arrayStart_, std::exchange(array_, {}));
    }
  }

  void readLine(std::size_t number, std::string_view text) {
    SplitLine split = splitFields(text);
    if (isEmptyLine(split.fields)) return closeGrid();
    if (mayBeTitle()) {
      const Header header = Header::of(text);
      if (header.board || header.move) return skipTitle(number, text);
    }
    Spelling spelling;
    try {
      spelling = spell(text, std::move(split));
    } catch (const ReadError& error) {
      closeGrid();
      const bool isBelowHeader = header_.columns > 1 && (header_.board || header_.move);
      if (mayBeTitle() && !isBelowHeader && isProse(text)) return skipTitle(number, text);
      if (!isTranscript_ || !isProse(text)) send({.line = number, .error = error.what()});
      return;
    }
    if (spelling.cells.size() == kRowCells) return addGridRow({number, std::move(spelling)});
    closeGrid();
    sendCells(number, spelling.cells, spelling.nextColumn);
  }

  // Spaces and separators alone can spell the empty board or an empty row, but only just so many.
  static bool isEmptyLine(const Fields& fields) {
    if (!std::ranges::all_of(fields, isBlank)) return false;
    if (fields.size() > 1 && (fields[1].separator == '|' || fields[1].separator == '/'))
      return false;
    if (fields.back().endsGroup || fields.size() == kRowCells) return false;
    const std::size_t count = fields.size() == 1 ? fields[0].text.size() : fields.size();
    return count != kRowCells && count != kClassicCells && count != kCubeCells;
  }

  Spelling spell(std::string_view text, SplitLine split) const {
    if (split.openBrackets > 0) throw ReadError("a [ is never closed");
    Fields columns;
    if (header_.columns > 1) columns = splitFields(text, {&header_.separator, 1}).fields;
    const bool fitsHeader = !columns.empty() && columns.size() == header_.columns;
    Tail tail{listener_.wantsMoves, fitsHeader && columns.size() > kClassicCells};
    if (fitsHeader && header_.board) {
      split = splitFields(columns[*header_.board].text);
      tail = {};
    }
    Spelling spelling = findCells(std::move(split.fields), tail);
    if (fitsHeader && header_.move) spelling.nextColumn = cli::trimmed(columns[*header_.move].text);
    return spelling;
  }

  bool mayBeTitle() const {
    return listener_.onTitle && !hasData_ && grid_.empty() && titles_ < kMostTitles;
  }

  void skipTitle(std::size_t number, std::string_view text) {
    ++titles_;
    header_ = Header::of(text);
    listener_.onTitle(number, text);
  }

  void addGridRow(GridRow row) {
    grid_.push_back(std::move(row));
    if (grid_.size() < kRowCells) return;
    const std::vector<GridRow> rows = std::exchange(grid_, {});
    CellTexts cells;
    for (const GridRow& each : rows) {
      cells.insert(cells.end(), each.spelling.cells.begin(), each.spelling.cells.end());
    }
    sendCells(rows.front().line, cells, rows.back().spelling.nextColumn);
  }

  // Rows that made no grid are whole boards or blank lines after all, or else an error.
  void closeGrid() {
    const std::vector<GridRow> rows = std::exchange(grid_, {});
    const auto isOnlyARow = [](const GridRow& row) {
      return row.spelling.otherReading.empty() &&
             std::ranges::any_of(row.spelling.cells, [](const std::string& cell) {
               return symbolOf(cell) != Symbol::Blank;
             });
    };
    if (std::ranges::any_of(rows, isOnlyARow)) {
      return send({.line = rows.front().line, .error = wrongCount(kRowCells * rows.size()).what()});
    }
    for (const auto& [line, spelling] : rows) {
      if (!spelling.otherReading.empty())
        sendCells(line, spelling.otherReading, spelling.nextColumn);
    }
  }

  const Listener& listener_;
  Header header_;
  std::size_t titles_ = 0;
  bool hasData_ = false;
  bool isTranscript_ = false;  // The referee's dialogue stands between its boards.
  std::vector<GridRow> grid_;
  std::string array_;
  std::size_t arrayStart_ = 0;
  std::size_t arrayLines_ = 0;
};

}  // namespace

void readBoards(std::streambuf& input, const Listener& listener) {
  LineReader lines(input);
  Assembler assembler(listener);
  for (auto result = lines.next(); result != LineReader::Result::End; result = lines.next()) {
    if (lines.number() == 1 && isUtf16(lines.text())) {
      return assembler.addError(1, "the text is UTF-16; save it as UTF-8");
    }
    if (result == LineReader::Result::TooLong) {
      assembler.addError(lines.number(), kLineTooLong);
    } else {
      assembler.addLine(lines.number(), lines.text());
    }
  }
  assembler.finish();
}

}  // namespace ttt::reader
