#include "ttt/reader/board_reader.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "header.hpp"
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

// Whether an array goes on in the next line, rather than lacks its last bracket.
bool opensArray(std::string_view line) {
  const SplitLine split = splitFields(line);
  return split.openBrackets > 0 &&
         (line.ends_with('[') || line.ends_with(',') ||
          (line.ends_with(']') && splitWords(split.fields).size() <= kRowCells));
}

// Turns lines into rows. It holds the rows of a grid, or an open JSON array, until they are whole.
class Assembler {
 public:
  explicit Assembler(const Listener& listener) : listener_(listener) {}

  void addLine(std::size_t number, std::string_view text) {
    if (!array_.empty()) return continueArray(cli::trimmed(text));
    if (grid_.empty() && border_.empty() && !header_.isCertain() && isPlainBoard(text)) {
      return sendBoard(number, text, "");
    }
    const std::string_view content = cli::trimmed(text);
    if (isComment(content) || skipRule(content)) return;
    if (number == markdownRuleAt_ && content.starts_with('|') && isRuledLine(content, true)) {
      return note(number, "skipped the rule below the header");
    }
    if (content == kRefereeCaption && listener_.onNote) {
      isTranscript_ = true;
      closeGrid();
    } else if (opensArray(content)) {
      array_ = content;
      arrayStart_ = number;
      arrayLines_ = 1;
    } else {
      readLine(number, text);
    }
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
    lastSent_ = row.line;
    rowsOfBadGrid_ = 0;
    listener_.onRow(row);
  }

  void sendBoard(std::size_t line, std::string_view cells, std::string_view move) {
    const auto position = (cells.size() == kCubeCells ? cube_ : classic_).with(cells);
    if (position.ply() == 0) lastEmptyBoard_ = line;
    send({line, position, move, describe(position.flaw())});
  }

  void sendCells(std::size_t line, const CellTexts& cells, const Spelling& last) {
    std::string board;
    try {
      board = nameCells(cells);
    } catch (const ReadError& error) {
      return send({.line = line, .error = error.what()});
    }
    const bool isOwnNumbers = cells[2] != "0" && board.find_first_of("XO") == std::string::npos &&
                              symbolOf(cells[2]) == Symbol::Number;
    if (isOwnNumbers && lastSent_ == 0) note(line, "read as the empty board, not as a header");
    const std::string move = last.nextColumn();
    sendBoard(line, board, cli::trimmed(std::string_view(move).substr(0, move.find('#'))));
  }

  void note(std::size_t line, const std::string& text) const {
    if (listener_.onNote) listener_.onNote(line, text);
  }

  // Any dashes are a rule between the rows of a grid of parted cells, and so is the same line
  // below.
  bool skipRule(std::string_view content) {
    const bool isInGrid = !grid_.empty() && grid_.back().spelling.hasCellPerField;
    const bool isExpected = isInGrid || content == border_;
    const bool isRule = isRuledLine(content, isExpected);
    if (!isInGrid) border_.clear();
    if (isInGrid && isRule) border_ = content;
    return isRule;
  }

  void continueArray(std::string_view content) {
    array_ += ' ' + std::string(content);
    if (splitFields(array_).openBrackets == 0 || ++arrayLines_ == kMostLinesOfAnArray ||
        array_.size() > kLongestLine) {
      readLine(arrayStart_, std::exchange(array_, {}));
    }
  }

  void readLine(std::size_t number, std::string_view text) {
    if (isEmptyLine(text, grid_.empty() ? columnsAbove_ : 0)) return closeGrid();
    if (mayBeTitle() && Header(text).isCertain()) return skipTitle(number, text);
    Spelling spelling;
    try {
      spelling = header_.read(text, listener_.wantsMoves);
    } catch (const ReadError& error) {
      return readBadLine(number, text, error.what());
    }
    if (spelling.cells.size() == kRowCells) {
      if (mayBeTitle() && !spelling.rest.empty() && isProse(text)) return skipTitle(number, text);
      return addGridRow({number, std::move(spelling)}, text);
    }
    closeGrid();
    columnsAbove_ = splitFields(text).fields.size();
    sendCells(number, spelling.cells, spelling);
  }

  void readBadLine(std::size_t number, std::string_view text, std::string_view error) {
    const bool isWords = isProse(text);
    const bool isRowSized =
        charactersOf(splitWords(splitFields(text).fields)).size() <= kRowCells + 1;
    const std::size_t rowsAbove = isRowSized ? std::exchange(grid_, {}).size() : 0;
    closeGrid();
    if (isWords && rowsAbove == 0 && mayBeTitle() && !header_.isCertain()) {
      return skipTitle(number, text);
    }
    if (isWords && isTranscript_) return;
    send({.line = number, .error = error});
    // The other rows of a bad grid must not start the next one.
    if (isRowSized) rowsOfBadGrid_ = kRowCells - 1 - rowsAbove;
  }

  bool mayBeTitle() const {
    return listener_.onNote && lastSent_ == 0 && grid_.empty() && titles_ < kMostTitles;
  }

  void skipTitle(std::size_t number, std::string_view text) {
    ++titles_;
    header_ = Header(text);
    columnsAbove_ = splitFields(text).fields.size();
    const std::size_t size = cli::trimmed(text).size();
    if (!isWholeCount(size)) border_.assign(size, '-');  // its underline
    if (cli::trimmed(text).starts_with('|')) markdownRuleAt_ = number + 1;
    note(number, "skipped the title or header " + cli::inQuotes(text));
  }

  void addGridRow(GridRow row, std::string_view text) {
    if (rowsOfBadGrid_ > 0) {
      --rowsOfBadGrid_;
      return;
    }
    if (grid_.empty() && lastEmptyBoard_ == row.line - 1 && text.size() == kClassicCells) {
      note(row.line - 1, "read as the empty board; if it is a border, draw it with +");
      border_.assign(kClassicCells, '-');
    }
    grid_.push_back(std::move(row));
    if (grid_.size() < kRowCells) return;
    const std::vector<GridRow> rows = std::exchange(grid_, {});
    CellTexts cells;
    for (const GridRow& each : rows) {
      cells.insert(cells.end(), each.spelling.cells.begin(), each.spelling.cells.end());
    }
    sendCells(rows.front().line, cells, rows.back().spelling);
  }

  // Rows that made no grid are whole boards or blank lines after all, or else an error.
  void closeGrid() {
    rowsOfBadGrid_ = 0;
    const std::vector<GridRow> rows = std::exchange(grid_, {});
    const auto isOnlyARow = [](const GridRow& row) {
      return row.spelling.otherReading.empty() &&
             std::ranges::count(row.spelling.cells, Symbol::Blank, symbolOf) != kRowCells;
    };
    if (std::ranges::any_of(rows, isOnlyARow)) {
      return send({.line = rows.front().line, .error = wrongCount(kRowCells * rows.size()).what()});
    }
    for (const auto& [line, spelling] : rows) {
      if (!spelling.otherReading.empty()) sendCells(line, spelling.otherReading, spelling);
    }
  }

  const Listener& listener_;
  Position classic_;
  Position cube_{Rules::cube()};
  Header header_;
  std::size_t titles_ = 0;
  std::size_t columnsAbove_ = 0;
  std::size_t lastSent_ = 0;  // line numbers
  std::optional<std::size_t> lastEmptyBoard_;
  std::optional<std::size_t> markdownRuleAt_;
  bool isTranscript_ = false;  // The referee's dialogue stands between its boards.
  std::vector<GridRow> grid_;
  std::size_t rowsOfBadGrid_ = 0;
  std::string border_;  // A line that would be a rule if it came next.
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
