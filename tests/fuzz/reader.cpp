// Any bytes give boards that a game can reach, or errors and notes that are safe to show, and
// every line is accounted for. The short cuts change nothing.
#include <cstdint>

#include "fuzz/invariants.hpp"
#include "oracle/naive_grid.hpp"
#include "support/coverage.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static oracle::Grid grid;
  static const std::vector<ttt::reader::Options> kOptions{
      {},
      {.wantsMoves = true},
      {.marks = {"1", "-1", ""}, .boardColumn = "1-9", .moveColumn = "10,11", .wantsMoves = true},
      {.isGameOpen = false, .sideColumn = "side", .wantsMoves = true},
      {.rules = {.rows = 3, .columns = 4}, .isGameOpen = false},
      {.rules = {.rows = 4, .columns = 1},
       .isGameOpen = false,
       .source = ttt::reader::Source::Argument},
      {.rules = ttt::Rules::cube(), .isGameOpen = false}};
  const auto isFitToShow = [](std::string_view text) {
    return hasNoControlCodes(text) && text.size() < 1000;
  };
  for (const ttt::reader::Options& options : kOptions) {
    const support::Coverage read(std::string(data, data + size), options);
    require(read.fault.empty());
    ttt::reader::Options slowly = options;
    slowly.takesShortCuts = false;
    const auto isSame = [](const ttt::reader::Reading& one, const ttt::reader::Reading& other) {
      return one.position == other.position && one.error == other.error;
    };
    require(std::ranges::equal(
        read.rows, support::Coverage(std::string(data, data + size), slowly).rows, isSame));
    require(std::ranges::all_of(read.notes, isFitToShow));
    for (const ttt::reader::Reading& row : read.rows) {
      require(isFitToShow(row.error));
      if (!row.error.empty()) continue;
      const std::string board = row.position.toString();
      const auto lead = std::ranges::count(board, 'X') - std::ranges::count(board, 'O');
      require(lead == 0 || lead == (row.position.rules().first == ttt::Mark::X ? 1 : -1));
      require(row.position.rules() != ttt::Rules{} || grid.all().contains(board));
    }
  }
  return 0;
}
