// Any bytes give boards that a game can reach, or errors that are safe to show.
#include <cstdint>
#include <sstream>

#include "fuzz/invariants.hpp"
#include "oracle/naive_grid.hpp"
#include "ttt/reader/board_reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static oracle::Grid grid;
  for (const bool wantsMoves : {false, true}) {
    std::size_t lastLine = 0;
    const auto onRow = [&](const ttt::reader::Row& row) {
      require(row.line > lastLine);
      lastLine = row.line;
      require(hasNoControlCodes(row.error) && row.error.size() < 500);
      if (!row.error.empty()) return;
      const std::string board = row.position.toString();
      const auto lead = std::ranges::count(board, 'X') - std::ranges::count(board, 'O');
      require(board.size() == 27 ? lead == 0 || lead == 1 : grid.all().contains(board));
    };
    std::stringbuf input(std::string(data, data + size));
    ttt::reader::readBoards(input, {onRow, [](auto... /*title*/) {}, wantsMoves});
  }
  return 0;
}
