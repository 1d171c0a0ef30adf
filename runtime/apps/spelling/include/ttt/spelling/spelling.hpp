#pragma once

#include "ttt/spelling/notation.hpp"

// Finds the cells in a piece of text, however they are laid out (docs/boards.md). The text is cut
// into fields (fields.hpp) first, and each cell is given its meaning (notation.hpp) last.
namespace ttt::spelling {

/// The cells with which some text starts: a whole board, or one row of a grid.
struct Spelling {
  Tokens cells{};
  Fields rest{};          ///< What follows them.
  bool isParted = false;  ///< Something stands between one cell and the next.
  Tokens asThreeRows{};   ///< ` X |   | O ` is a row of three cells, but may be these nine too.

  /// Where a row of cells with spaces between them has its columns.
  enum class Spacing : std::uint8_t {
    Any,
    Single,  ///< `X   O`: an empty cell is known only by where the marks stand.
    Wider,   ///< ` O  X  X`
  } spacing = Spacing::Any;

  /// The cells, if the text is no row of a grid.
  const Tokens& alone() const { return asThreeRows.empty() ? cells : asThreeRows; }
};

/// What the caller expects after the board. It helps to tell where the board ends.
enum class After : std::uint8_t { Anything, Move, NamedColumns };

/// Reads text that may have separators, quotes, brackets, outer bars and line breaks.
Expected<Spelling> spell(std::string_view text, const Notation& notation, After after);

/// The same for columns that are already cut.
Expected<Spelling> spellColumns(FieldSpan columns, const Notation& notation, After after);

/// Puts the rows of a grid together. There must be at least one.
Expected<Spelling> joinRows(std::span<const Spelling> rows);

/// Whether the words start with `(2, 2)` or `[2, 2]`.
bool startsWithPair(FieldSpan words);

/// The text with `|`, `=` and `+` in place of Unicode's box drawing.
std::string withPlainFrame(std::string_view line);

/// `+---+---+` or `=======`: a rule that could not be cells.
bool isDrawnRule(std::string_view line);

}  // namespace ttt::spelling
