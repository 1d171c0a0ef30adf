#pragma once

#include <functional>
#include <optional>
#include <streambuf>

#include "ttt/cli/line_reader.hpp"
#include "ttt/position.hpp"

namespace ttt::reader {

using cli::kLineTooLong;
using cli::kLongestLine;
using cli::LineReader;

/// A run of lines, counted from 1.
struct Span {
  std::size_t first = 0;
  std::size_t last = 0;
};

/// What a file cannot say for itself. Columns are as the user wrote them, or empty.
struct Options {
  Rules rules{};
  bool mayBeCube = true;             ///< No game was named, so 27 cells are the cube.
  std::vector<std::string> marks{};  ///< The words for X, O and an empty cell, or none.
  std::string boardColumn{};
  std::string moveColumn{};
  std::string sideColumn{};
  bool wantsMoves = false;
  int firstCell = 0;  ///< What the moves call the first cell, row and column.
  bool skipsTitles = true;
};

/// A board that a game can reach, or the reason why a record is not one.
struct Row {
  Span lines{};
  Position position{};
  std::string move{};         ///< As written.
  std::string error{};        ///< Empty if the board is good. Safe to show.
  std::optional<int> cell{};  ///< The move from 0, if it is in numbers. It may be off the board.
};

/// Lines that hold no record, or a word about one that does.
struct Note {
  enum class Kind : std::uint8_t {
    Layout,   ///< Blank, a comment, or what gives records their shape: a header, brackets, a frame.
    Skipped,  ///< Text that was not used.
    Doubt     ///< A row has two fair readings.
  };

  Kind kind;
  Span lines;
  std::string_view text{};  ///< Safe to show. Layout has none.
};

struct Listener {
  std::function<void(const Row&)> onRow;
  std::function<void(const Note&)> onNote;
};

/// Reads boards as people and programs write them (docs/boards.md), in constant memory. Each row
/// is passed on as soon as it is whole. Doubts aside, the rows and notes cover the input in order,
/// and share a line only where it holds several parts of a list or an object.
void readBoards(std::streambuf& input, const Options& options, const Listener& listener);

/// Reads text that must be one board.
Row readBoard(const std::string& text, Options options);

/// "line 3" or "lines 3-5".
std::string nameOf(Span lines);

}  // namespace ttt::reader
