#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "fields.hpp"

// The lines around the boards: titles, headers and ruled lines.
namespace ttt::reader {

/// Whether a line that is not a board is words, rather than a mistyped board.
bool isProse(std::string_view line);

/// Starts with `#`, or with the fence of a Markdown code block.
bool isComment(std::string_view line);

/// `---+---+---`. Inside a grid of parted cells, plain dashes are a rule too.
bool isRuledLine(std::string_view line, bool insideGrid);

bool isUtf16(std::string_view firstLine);

/// What the last line above the data says about the columns.
struct Header {
  char separator = ',';
  std::size_t columns = 0;
  std::optional<std::size_t> board;
  std::optional<std::size_t> move;

  static Header of(std::string_view line);
};

}  // namespace ttt::reader
