#pragma once

#include <cstddef>
#include <string_view>

// The lines around the boards: titles, comments, blank lines and ruled lines.
namespace ttt::reader {

/// Whether a line that is not a board is words, rather than a mistyped board.
bool isProse(std::string_view line);

/// Starts with `#`, or with the fence of a Markdown code block.
bool isComment(std::string_view line);

/// Spaces and separators alone can spell the empty board or an empty row, but only just so many.
/// `columns` is how many the line above had.
bool isEmptyLine(std::string_view line, std::size_t columns);

/// `---+---+---` or `=====`. Plain dashes may be a board, so they count only where `expected`.
bool isRuledLine(std::string_view line, bool expected);

bool isUtf16(std::string_view firstLine);

}  // namespace ttt::reader
