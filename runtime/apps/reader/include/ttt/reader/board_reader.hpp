#pragma once

#include <functional>
#include <optional>
#include <streambuf>

#include "ttt/position.hpp"

// Reads files of boards as people and programs write them (docs/boards.md). It has three stages:
//   lines.hpp     cuts the bytes into Lines, and keeps count of which ones have been dealt with;
//   records/      finds each Record in those lines, and asks ttt/spelling for its cells;
//   reporter.hpp  applies the rules of the game, and gives the caller a Reading.
namespace ttt::reader {

enum class Source : std::uint8_t {
  File,      ///< It may have titles and a header.
  Argument,  ///< It has boards alone.
  OneBoard
};

/// What a file cannot say for itself. Columns are as the user wrote them, or empty.
struct Options {
  Rules rules{};
  bool isGameOpen = true;            ///< No game was named, so 27 cells are the cube.
  std::vector<std::string> marks{};  ///< The words for X, O and an empty cell, or none.
  std::string boardColumn{};
  std::string moveColumn{};
  std::string sideColumn{};
  bool wantsMoves = false;
  int firstCell = 0;  ///< What the moves call the first cell, row and column.
  Source source = Source::File;
  bool takesShortCuts = true;  ///< Tests turn this off, to show that it changes only the speed.
};

/// The lines from `first` to `last`, counted from 1.
struct Span {
  std::size_t first = 0;
  std::size_t last = 0;
};

/// A board that a game can reach, with its move; or the reason why some lines are not one.
struct Reading {
  Span lines{};
  Position position{};
  std::string move{};         ///< As written.
  std::string error{};        ///< Empty if the board is good. Safe to show.
  std::optional<int> cell{};  ///< The move from 0, if it is in numbers. It may be off the board.
};

/// Lines that hold no board, or a remark on some that do.
struct Note {
  enum class Kind : std::uint8_t {
    Layout,   ///< A blank line, a comment, a header in use, a bracket or a frame.
    Skipped,  ///< Text that was not used.
    Remark    ///< A record's lines also hold a board that is not read.
  };

  Kind kind;
  Span lines;
  std::string_view text{};  ///< Safe to show. Layout has none.
};

struct Listener {
  std::function<void(const Reading&)> onReading;
  std::function<void(const Note&)> onNote;
};

/// Passes on each board as soon as it is whole, and needs no more memory for a longer file. The
/// readings and the notes, apart from remarks, cover all the lines in order.
void readBoards(std::streambuf& input, const Options& options, const Listener& listener);

/// Reads text that must be one board. If the game is open, the count of cells may name another.
Reading readBoard(const std::string& text, const Rules& rules, bool isGameOpen);

/// "line 3" or "lines 3-5".
std::string nameOf(Span lines);

}  // namespace ttt::reader
