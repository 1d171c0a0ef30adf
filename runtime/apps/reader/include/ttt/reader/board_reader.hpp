#pragma once

#include <cstddef>
#include <functional>
#include <streambuf>
#include <string>
#include <string_view>

#include "ttt/position.hpp"

namespace ttt::reader {

/// A board that a game can reach, or the reason why a line is not one.
struct Row {
  std::size_t line = 0;
  Position position{};
  std::string_view move{};   ///< The column after the board, as written.
  std::string_view error{};  ///< Empty if the board is good. Safe to show.
};

struct Listener {
  std::function<void(const Row&)> onRow;

  /// Told of each skipped title and each doubtful reading. Without it a title is an error.
  std::function<void(std::size_t line, std::string_view text)> onNote{};

  bool wantsMoves = false;
};

/// Reads boards as people and programs write them (docs/boards.md), in constant memory. Each row
/// is passed on as soon as it is whole, and its texts last only for that call.
void readBoards(std::streambuf& input, const Listener& listener);

}  // namespace ttt::reader
