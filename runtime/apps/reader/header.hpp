#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "cell_split.hpp"

namespace ttt::reader {

/// What a line above the data says about the columns below it.
class Header {
 public:
  Header() = default;
  explicit Header(std::string_view line);

  /// Whether it can only be a header: it names `board` or `move`, or numbers a column for each
  /// cell.
  bool isCertain() const { return board_ || move_ || numbersCells_; }

  /// Finds the board and its move in a line below. Throws ReadError.
  Spelling read(std::string_view line, bool wantsMove) const;

 private:
  Fields columnsOf(std::string_view line) const;

  char separator_ = ',';
  std::size_t columns_ = 0;
  std::size_t firstCell_ = 0;  // if each cell has a column
  bool numbersCells_ = false;
  std::optional<std::size_t> board_;
  std::optional<std::size_t> move_;
};

}  // namespace ttt::reader
