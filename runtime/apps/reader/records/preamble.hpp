#pragma once

#include "lines/line_window.hpp"
#include "records/entry.hpp"

namespace ttt::reader {

/// The titles and the header above the data. The last of them says how the lines below are read.
class Preamble {
 public:
  explicit Preamble(const Notation& notation)
      : notation_(notation), linesLeft_(notation.skipsTitles ? kMostLines : 0) {}

  const Header& header() const { return header_; }
  bool isOpen() const { return linesLeft_ > 0; }
  void close() { linesLeft_ = 0; }

  /// Takes the first `count` lines, which are `text`, for a title or the header.
  Outcome read(const std::string& text, std::size_t count, LineWindow& lines);

  /// The underline of the last title, or the rule below a Markdown table's header.
  std::optional<Outcome> readRule(LineWindow& lines);

 private:
  static constexpr int kMostLines = 20;

  bool isRuleBelowTitle(std::string_view line) const;
  bool isUsed(LineWindow& lines) const;

  const Notation& notation_;
  int linesLeft_;
  Header header_;
  std::string title_;
  std::size_t lineBelowTitle_ = 0;
};

}  // namespace ttt::reader
