#pragma once

#include "cells/notation.hpp"

namespace ttt::reader {

/// `X--XXOOO-` or `X--XXOOO-,8`. Most of what is read is so, and needs no splitting or spelling.
struct PlainRecord {
  Marks marks;
  std::size_t cells;
  std::string_view move;  ///< One or two digits, or empty.
};

inline std::optional<PlainRecord> plainRecordOf(std::string_view text, const Notation& notation) {
  const std::size_t cells = notation.isBoard(text.size()) ? text.size() : text.find(',');
  if (!notation.isBoard(cells)) return std::nullopt;
  const std::optional<Marks> marks = marksOfPlainText(text.substr(0, cells));
  if (!marks) return std::nullopt;
  if (cells == text.size()) return PlainRecord{*marks, cells, {}};
  const std::string_view move = text.substr(cells + 1);
  // Beside a board of one or two cells, a number could be a further cell.
  if (cells < 3 || move.size() > 2 || !cli::parseNumber<unsigned>(move)) return std::nullopt;
  return PlainRecord{*marks, cells, move};
}

}  // namespace ttt::reader
