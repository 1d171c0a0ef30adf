#pragma once

#include "rows.hpp"

namespace ttt::reader {

inline bool isDashes(string_view line) {
  return isOnly(line, "-_|:+ ") && (holds(line, "--") || holds(line, "__") || holds(line, "-+-"));
}

/// The line with `|`, `=` and `+` for Unicode's box drawing.
inline string withPlainFrame(string_view line) {
  if (!holds(line, '\xE2')) return string(line);
  string plain;
  for (string_view one; !line.empty(); line.remove_prefix(one.size())) {
    one = cli::firstCharacter(line);
    const char* const stroke = holds("─━═", one) ? "=" : "+";
    plain += one < "─" || one > "╿" ? one : (holds("│┃║", one) ? "|" : stroke);
  }
  return plain;
}

/// Holds the rows of a grid, and what may be its frame, until they are whole.
class Grid {
 public:
  Grid(const Notation& game, Rows& out) : game_(game), out_(out) {}

  bool hasRows() const { return !rows_.empty(); }
  bool isIdle() const { return rows_.empty() && frame.empty() && badRows_ == 0; }

  /// Dashes alone may be a board. They are a rule between rows of parted cells, or as the frame.
  bool takeRule(string_view line) {
    const bool isInGrid = hasRows() && rows_.back().hasCellPerField;
    const bool isExpected = isDashes(line) && (isInGrid || (line == frame && !topError_));
    const bool isDrawn = ranges::count(line, '+') >= 2 || (holds(line, '=') && !holds(line, '-'));
    const bool isRule = isExpected || (isDrawn && isOnly(line, "-=+| "));
    if (!hasRows() && badRows_ == 0 && game_.isPlain(frame)) frame.clear();
    if (isRule && isInGrid) frame = line;
    if (isRule) rules_ += isOnly(line, "=") ? 2 : 1;
    return isRule;
  }

  void addRow(Entry row, string_view text) {
    const int rules = std::exchange(rules_, 0);
    topError_.reset();
    const bool isTall = hasRows() && rules == 1 && mayBeTall_;
    if (isTall) return spoil(rows_[0].line, "the cells are several lines high", 2 * game_.cells());
    if (badRows_ > 0) return void(--badRows_);
    if (rows_.size() == height_) close();
    if (out_.wasEmptyBoard && out_.lastLine + 1 == row.line && text.size() == game_.cells()) {
      out_.note(row.line - 1, "read as the empty board; if it is a frame, give --marks");
      frame.assign(text.size(), '-');
    }
    mayBeTall_ = hasRows() && rules == 0 && (isBlank(row) || isBlank(rows_.back()));
    rows_.push_back(std::move(row));
    // A row of cells three lines high looks like a whole grid until the next line.
    const bool waits = mayBeTall_ && text.size() >= 9 && ranges::count_if(rows_, isBlank) >= 2;
    if (rows_.size() == height_ && !(waits && holds(text, '|'))) close();
  }

  /// A line that is no row. It spoils the grid if it is nearly one, and may be a frame's top.
  void addError(size_t line, string_view text, const string& error) {
    string marks;
    for (const Field& word : game_.wordsOf(Split(text).fields)) marks += word.text;
    const bool isShort = game_.tokensOf(marks).size() <= game_.width() + 1;
    if (isShort && rows_.size() < height_) return spoil(line, error, height_ - 1 - rows_.size());
    close();
    if (!isDashes(trimmed(text))) return out_.sendError(line, error);
    topError_ = {line, error};
    frame = trimmed(text);
  }

  /// Rows that made no grid are whole boards or blank lines after all, or else an error.
  void close() {
    if (const auto top = std::exchange(topError_, {})) out_.sendError(top->first, top->second);
    badRows_ = 0;
    if (rows_.empty()) frame.clear();
    std::vector<Entry> rows = std::exchange(rows_, {});
    const auto isOnlyARow = [](auto& row) { return row.otherReading.empty() && !isBlank(row); };
    if (rows.size() == height_ || ranges::any_of(rows, isOnlyARow)) {
      Spelling whole;
      for (const Entry& row : rows) ranges::copy(row.cells, std::back_inserter(whole.cells));
      rows.back().line = rows[0].line;
      static_cast<Spelling&>(rows.back()) = whole;
      return out_.send(rows.back());
    }
    std::erase_if(rows, [](const Entry& row) { return row.otherReading.empty(); });
    for (const Entry& row : rows) out_.send(row);
  }

  string frame;  ///< A line that would be a rule if it came next.

 private:
  static bool isBlank(const Entry& row) { return count(row.cells, Blank) == row.cells.size(); }

  // The other rows of a bad grid must not start the next one.
  void spoil(size_t line, string_view error, size_t rowsToCome) {
    out_.sendError(line, error);
    rows_.clear();
    topError_.reset();
    badRows_ = rowsToCome;
  }

  const Notation& game_;
  Rows& out_;
  const size_t height_ = game_.cells() / game_.width();
  std::vector<Entry> rows_;
  std::optional<std::pair<size_t, string>> topError_;  // what the top is, if no grid follows
  int rules_ = 0;                                      // since the last row
  bool mayBeTall_ = false;  // The last two rows have no rule between them, and one is blank.
  size_t badRows_ = 0;      // still to come of a grid that was refused
};

}  // namespace ttt::reader
