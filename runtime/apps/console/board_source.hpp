#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ttt/cli/command_line.hpp"
#include "ttt/console/terminal.hpp"
#include "ttt/reader/board_reader.hpp"

namespace ttt::console {

/// Feeds boards to `best`, `analyze` and `check`, and tells standard error of skipped and bad
/// lines.
class BoardSource {
 public:
  using OnRow = std::function<void(const reader::Row&)>;

  BoardSource(const cli::CommandLine& line, const Terminal& terminal, OnRow onRow);

  void readStream(std::streambuf& input, bool wantsMoves);

  /// Reads standard input if there are no arguments.
  void readArguments(const std::vector<std::string>& arguments);

  void complain(const std::string& message);
  bool hasComplained() const { return hasComplained_; }

 private:
  void pass(const reader::Row& row, const char* unit, std::size_t number);

  const Terminal& terminal_;
  OnRow onRow_;
  std::size_t rows_ = 0;
  bool hasComplained_ = false;
};

}  // namespace ttt::console
