#pragma once

#include <cstdio>
#include <string>

#include "lines/line_window.hpp"

namespace ttt::reader {

/// Looks through a window byte by byte, for records that do not keep to lines. Every line ends in
/// '\n'. A copy is a bookmark, which lasts until text is passed.
class Cursor {
 public:
  explicit Cursor(LineWindow& lines) : lines_(&lines), place_{0, lines.offset()} {}

  /// EOF at the end of the input.
  int peek();
  bool isAt(std::string_view characters);

  /// Over the byte that peek() gave.
  void step();
  void skipSpaces();
  void skipSpacesAndLines();
  void skipLine();

  /// Whether it has gone further than a record may be long. The skips go no further.
  bool isTooFar() const { return steps_ > kLongestLine; }

  Place place() const { return place_; }
  std::string textTo(const Cursor& end) const;

  /// The rest of its line, or of this piece of it.
  std::string_view restOfLine();

 private:
  LineWindow* lines_;
  const Line* line_ = nullptr;
  Place place_;
  std::size_t steps_ = 0;
};

}  // namespace ttt::reader
