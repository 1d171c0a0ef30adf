#pragma once

#include <sstream>

#include "support/checks.hpp"
#include "ttt/reader/board_reader.hpp"

namespace cases {

using ttt::reader::Options;

inline const Options kMoves{.wantsMoves = true};

struct Seen {
  std::string rows;  // "BOARD", "BOARD/o" where O opened, or "error"; then ":CELL"; then a space
  std::string said;  // each error and note, after its line
};

inline Seen read(const std::string& text, const Options& options = {}) {
  std::stringbuf input(text);
  Seen seen;
  const auto onNote = [&](const ttt::reader::Note& note) {
    if (note.kind == ttt::reader::Note::Kind::Layout) return;
    seen.said += ttt::reader::nameOf(note.lines) + ": " + std::string(note.text) + '\n';
  };
  const auto onRow = [&](const ttt::reader::Reading& row) {
    if (!row.error.empty()) seen.said += ttt::reader::nameOf(row.lines) + ": " + row.error + '\n';
    seen.rows += row.error.empty() ? row.position.toString() : "error";
    if (row.error.empty() && row.position.rules().first == ttt::Mark::O) seen.rows += "/o";
    seen.rows += (row.cell && options.wantsMoves ? ':' + std::to_string(*row.cell) : "") + ' ';
  };
  ttt::reader::readBoards(input, options, {onRow, onNote});
  return seen;
}

struct Case {
  std::string text;
  std::string rows;
  std::string said{};  // a part of it; if empty, nothing but skipped titles
};

inline void checkAll(const Options& options, const std::vector<Case>& cases) {
  for (const auto& [text, rows, said] : cases) {
    BOOST_TEST_CONTEXT(text.substr(0, 200)) {
      const Seen seen = read(text, options);
      BOOST_TEST(seen.rows == rows + ' ');
      CHECK_CONTAINS(seen.said, said);
      const auto titles = support::occurrences(seen.said, "skipped the title");
      BOOST_TEST((!said.empty() || support::occurrences(seen.said, "\n") == titles), seen.said);
    }
  }
}

inline std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace cases
