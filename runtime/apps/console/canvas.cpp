#include "canvas.hpp"

#include <algorithm>

namespace ttt::console {

void Canvas::write(int row, int column, std::string_view text) {
  if (row >= std::ssize(rows_)) rows_.resize(row + 1);
  rows_[row].resize(std::max(rows_[row].size(), column + text.size()), ' ');
  rows_[row].replace(column, text.size(), text);
}

void Canvas::writeMark(int row, int column, std::string_view text, bool standsOut) {
  write(row, column, text);
  const std::size_t mark = text.find_first_of("XO");
  if (mark == std::string_view::npos) return;
  const std::string boldColour = text[mark] == 'X' ? "1;33" : "1;36";
  if (standsOut) {
    paints_[{row, column}] = {text.size(), boldColour + ";7"};
  } else {
    paints_[{row, column + mark}] = {1, boldColour};
  }
}

std::string Canvas::text(bool colour, const std::vector<std::string>& notes,
                         std::size_t noteColumn) const {
  std::vector<std::string> rows = rows_;
  for (std::size_t row = 0; row < std::min(rows.size(), notes.size()); ++row) {
    rows[row].resize(std::max(noteColumn, rows[row].size()), ' ');
    rows[row] += notes[row];
  }
  if (colour) {
    for (const auto& [place, paint] : paints_) {
      const auto [row, column] = place;
      rows[row].insert(column + paint.length, "\x1B[0m");
      rows[row].insert(column, "\x1B[" + paint.code + 'm');
    }
  }
  std::string text;
  for (const std::string& row : rows) text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
  return text;
}

}  // namespace ttt::console
