#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ttt/cli/command_line.hpp"
#include "ttt/console/terminal.hpp"
#include "ttt/reader/board_reader.hpp"

namespace ttt::checking {

/// The options that BoardSource reads: those of the rules, and what a file cannot say for itself.
cli::Options readingOptions(bool wantsMoves);

/// Feeds boards to `best`, `analyze` and `check`, and tells standard error of skipped and bad
/// lines.
class BoardSource {
 public:
  using OnRow = std::function<void(const reader::Reading&)>;

  /// Throws cli::UsageError.
  BoardSource(const cli::CommandLine& line, const console::Terminal& terminal, OnRow onRow);

  void readStream(std::streambuf& input, bool wantsMoves);

  /// Reads standard input if there are no arguments.
  void readArguments(const std::vector<std::string>& arguments);

  void complain(const std::string& message);
  /// With --summary, only the first few of these are shown.
  void complainOfRow(const std::string& message);
  bool hasComplained() const { return hasComplained_; }

 private:
  /// `argument` counts from 1, and is 0 for a stream.
  void read(std::streambuf& input, std::size_t argument);
  void pass(const reader::Reading& row, std::size_t argument);

  reader::Options options_;
  const console::Terminal& terminal_;
  OnRow onRow_;
  std::size_t mostBadRows_;
  std::size_t badRows_ = 0;
  std::size_t rows_ = 0;
  bool hasNote_ = false;
  bool hasComplained_ = false;
};

}  // namespace ttt::checking
