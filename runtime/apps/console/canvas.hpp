#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ttt::console {

/// Rows of ASCII that can be written anywhere, in any order.
class Canvas {
 public:
  void write(int row, int column, std::string_view text);

  /// Text that has a mark in it. In colour, the mark's colour can fill its background.
  void writeMark(int row, int column, std::string_view text, bool standsOut);

  /// A note may be any text: it ends its row, at `noteColumn`.
  std::string text(bool colour, const std::vector<std::string>& notes = {},
                   std::size_t noteColumn = 0) const;

 private:
  struct Paint {
    std::size_t length;
    std::string code;
  };

  std::vector<std::string> rows_;
  /// By row and column, from the right, so that adding one code does not shift the next.
  std::map<std::pair<std::size_t, std::size_t>, Paint, std::greater<>> paints_;
};

}  // namespace ttt::console
