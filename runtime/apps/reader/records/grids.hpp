#pragma once

#include "lines/line_window.hpp"
#include "records/entry.hpp"

namespace ttt::reader {

/// The line with `|`, `=` and `+` for Unicode's box drawing.
std::string withPlainFrame(std::string_view line);

/// `---------` or `___|___|___`, which may also be a board or a mistyped one.
bool isDashes(std::string_view line);

/// `+---+---+` or `=======`
bool isDrawnRule(std::string_view line);

/// Reads grids, which have a line for each row. A grid is answered as soon as it is whole or has
/// gone wrong, so this remembers what may still come of the last one.
class Grids {
 public:
  bool isBelowGrid() const { return isBelowGrid_; }

  /// The bottom of the last grid's frame, or the other rows of one that was refused.
  std::optional<Outcome> readBelow(LineWindow& lines, const Context& context);

  /// Passes the first line if it is the top of a frame.
  bool passTop(LineWindow& lines, const Context& context);

  /// The grid that starts with the first line, which is `row`.
  Outcome read(Entry row, LineWindow& lines, const Context& context);

  /// The first line is nearly a row. The rows below it must not start another grid.
  void refuse(std::string_view line, const Notation& notation);

  /// The rule that frames the next grid too.
  void expectFrame(std::string frame) { frame_ = std::move(frame); }

 private:
  struct Ahead;

  Ahead lookFrom(std::size_t line, bool isParted, LineWindow& lines, const Context& context) const;
  Outcome readIncomplete(std::vector<Entry> rows, const Ahead& next, LineWindow& lines,
                         const Notation& notation);
  std::optional<Outcome> passRefusedRows(LineWindow& lines, const Context& context);

  bool isBelowGrid_ = false;
  std::string frame_;            // dashes that are a rule, whatever else they could be
  std::size_t refusedRows_ = 0;  // still to come
  bool isRefusedParted_ = false;
};

/// No longer than a row, give or take a cell.
bool isNearlyARow(std::string_view line, const Notation& notation);

}  // namespace ttt::reader
