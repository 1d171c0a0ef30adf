#include "board_source.hpp"

#include <filesystem>
#include <sstream>
#include <utility>

#include "ttt/cli/text.hpp"

namespace ttt::console {

BoardSource::BoardSource(const cli::CommandLine& /*line*/, const Terminal& terminal, OnRow onRow)
    : terminal_(terminal), onRow_(std::move(onRow)) {}

void BoardSource::readStream(std::streambuf& input, bool wantsMoves) {
  bool hasNote = false;
  const auto onNote = [&](std::size_t line, std::string_view note) {
    hasNote = true;
    terminal_.err << "ttt: line " + std::to_string(line) + ": " + std::string(note) + '\n';
  };
  const auto onRow = [this](const reader::Row& row) { pass(row, "line", row.line); };
  reader::readBoards(input, {onRow, onNote, wantsMoves});
  if (rows_ == 0 && (hasNote || wantsMoves)) {
    complain(wantsMoves ? "found no rows of board,move to grade" : "found no boards");
  }
}

void BoardSource::readArguments(const std::vector<std::string>& arguments) {
  if (arguments.empty()) return readStream(terminal_.in, false);
  for (std::size_t number = 1; number <= arguments.size(); ++number) {
    const std::size_t rowsBefore = rows_;
    const auto onRow = [&](const reader::Row& row) { pass(row, "board", number); };
    std::stringbuf text(arguments[number - 1]);
    reader::readBoards(text, {onRow});
    if (rows_ == rowsBefore) onRow({.error = "0 cells, where 9 or 27 are needed"});
    std::error_code ignored;
    if (hasComplained_ && std::filesystem::is_regular_file(arguments[number - 1], ignored)) {
      complain(cli::inQuotes(arguments[number - 1]) +
               " is a file; to read its boards, put < before it");
    }
  }
}

void BoardSource::complain(const std::string& message) {
  hasComplained_ = true;
  if (terminal_.errIsTerminal) terminal_.out.flush();  // so that the two streams stay in order
  terminal_.err << "ttt: " + message + '\n';
}

void BoardSource::pass(const reader::Row& row, const char* unit, std::size_t number) {
  ++rows_;
  if (!row.error.empty()) {
    complain(std::string(unit) + ' ' + std::to_string(number) + ": " + std::string(row.error));
  }
  onRow_(row);
}

}  // namespace ttt::console
