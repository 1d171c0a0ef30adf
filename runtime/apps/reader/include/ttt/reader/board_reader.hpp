#pragma once

#include <functional>
#include <optional>
#include <streambuf>

#include "ttt/position.hpp"

namespace ttt::reader {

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
  std::size_t line = 0;
  Position position{};
  std::string_view move{};    ///< As written.
  std::string_view error{};   ///< Empty if the board is good. Safe to show.
  std::optional<int> cell{};  ///< The move from 0, if it is in numbers. It may be off the board.
};

struct Listener {
  std::function<void(const Row&)> onRow;
  std::function<void(std::size_t line, std::string_view text)> onNote;  ///< Skipped, or doubtful.
};

/// Reads boards as people and programs write them (docs/boards.md), in constant memory. Each row
/// is passed on as soon as it is whole, and its texts last only for that call.
void readBoards(std::streambuf& input, const Options& options, const Listener& listener);

}  // namespace ttt::reader
