// Any bytes give boards that a game can reach, or errors and notes that are safe to show.
#include <cstdint>
#include <sstream>

#include "fuzz/invariants.hpp"
#include "oracle/naive_grid.hpp"
#include "ttt/reader/board_reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static oracle::Grid grid;
  static const std::vector<ttt::reader::Options> kOptions{
      {},
      {.wantsMoves = true},
      {.marks = {"1", "-1", ""}, .boardColumn = "1-9", .moveColumn = "10,11", .wantsMoves = true},
      {.mayBeCube = false, .sideColumn = "side", .wantsMoves = true},
      {.rules = {.rows = 3, .columns = 4}, .mayBeCube = false},
      {.rules = {.rows = 4, .columns = 1}, .mayBeCube = false, .skipsTitles = false},
      {.rules = ttt::Rules::cube(), .mayBeCube = false}};
  const auto onNote = [](std::size_t /*line*/, std::string_view note) {
    require(hasNoControlCodes(note) && note.size() < 1000);
  };
  for (const ttt::reader::Options& options : kOptions) {
    std::size_t lastLine = 1;
    const auto onRow = [&](const ttt::reader::Row& row) {
      require(row.line >= lastLine);
      lastLine = row.line;
      onNote(row.line, row.error);
      if (!row.error.empty()) return;
      const std::string board = row.position.toString();
      const auto lead = std::ranges::count(board, 'X') - std::ranges::count(board, 'O');
      require(lead == 0 || lead == (row.position.rules().first == ttt::Mark::X ? 1 : -1));
      require(row.position.rules() != ttt::Rules{} || grid.all().contains(board));
    };
    std::stringbuf input(std::string(data, data + size));
    ttt::reader::readBoards(input, options, {onRow, onNote});
  }
  return 0;
}
