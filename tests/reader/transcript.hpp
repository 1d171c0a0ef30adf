#pragma once

#include <sstream>

#include "ttt/reader/board_reader.hpp"

/// A line for each thing read: "board", "board,move", "line N: error" or "skipped".
inline std::string transcriptOf(const std::string& text, bool wantsMoves = false) {
  std::string seen;
  const auto onRow = [&](const ttt::reader::Reading& row) {
    if (!row.error.empty()) {
      seen += ttt::reader::nameOf(row.lines) + ": " + row.error + '\n';
    } else {
      seen += row.position.toString() + (wantsMoves ? ',' + row.move : "") + '\n';
    }
  };
  const auto onNote = [&](const ttt::reader::Note& note) {
    if (note.kind == ttt::reader::Note::Kind::Skipped) seen += "skipped\n";
  };
  std::stringbuf input(text);
  ttt::reader::readBoards(input, {.wantsMoves = wantsMoves}, {onRow, onNote});
  return seen;
}
