#include "oracle/naive_cube.hpp"
#include "oracle/naive_grid.hpp"
#include "reader/samples.hpp"
#include "reader/transcript.hpp"
#include "spelling/styles.hpp"
#include "support/checks.hpp"

namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

using styles::Style;

// Boost.Test takes longer over a check than the reader over a board, so it is told only of faults.
void check(const std::string& text, bool wantsMoves, const std::string& expected) {
  const std::string seen = transcriptOf(text, wantsMoves);
  if (seen != expected) BOOST_ERROR(text << " gave " << seen << "and not " << expected);
}

void checkRoundTrip(const std::string& board, const Style& style, bool withMove) {
  styles::forEachSpelling(board, style, [&](const std::string& text, const std::string&) {
    check(text + '\n', false, board + '\n');
    if (!withMove) return;
    check(text + ",0", true, board + ",0\n");
    check(text + ",8", true, board + ",8\n");
  });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reader_round_trip)

BOOST_AUTO_TEST_CASE(the_collected_spellings) {
  const std::map<std::string, std::string> causes{
      {"X0X0X0000", "0 could be a nought or an empty cell"},
      {"X--XXOOO", "8 cells, where 9 or 27 are needed"},
      {"X--XQOOO-", "'Q' at position 5"},
      {"XX-------", "X has moved twice"},
      {"XXXOOO---", "play went on after a win"}};
  for (cases::Sample& record : cases::samplesIn("spellings.jsonl")) {
    const std::string input = record["input"];
    if (!record.contains("error")) {
      BOOST_TEST(transcriptOf(input) == record["board"] + '\n', input);
    } else {
      CHECK_CONTAINS(transcriptOf(input), causes.at(input));
    }
  }
}

BOOST_AUTO_TEST_CASE(random_boards_survive_every_spelling) {
  std::mt19937 random(5);
  oracle::Grid grid;
  for (int trial = 0; trial < support::rounds(60); ++trial) {
    const std::string board = oracle::randomBoard(random, 9, trial % 10);
    if (!grid.all().contains(board)) continue;
    for (const Style& style : styles::kOneLineStyles) checkRoundTrip(board, style, true);
    for (const Style& style : styles::kManyLineStyles) checkRoundTrip(board, style, false);
  }
  const int cubes = support::rounds(28);
  for (int trial = 0; trial < cubes; ++trial) {
    const std::string board = oracle::randomBoard(random, 27, 27 * trial / (cubes - 1));
    for (const Style& style : styles::kOneLineStyles) {
      // A list of three layers could be three boards.
      if (!style.open.starts_with("[[[")) checkRoundTrip(board, style, true);
    }
  }
}

// Blank first and last columns look like the outer bars of a grid, but the header says otherwise.
BOOST_AUTO_TEST_CASE(cell_columns_stay_where_their_header_puts_them) {
  const Cases before{{"", ""}, {"id|", "7|"}, {"|", "|"}, {"|id|", "|7|"}};
  const Cases after{
      {"", ""},         {"|", "|"}, {"|note", "|"}, {"|turn|", "|X|"}, {"|turn|note", "|O|"},
      {"|a|b|c", "|||"}};
  const Style bars{"", "|", "|", "|", "", {"", " ", "-"}};
  std::mt19937 random(6);
  for (int trial = 0; trial < support::rounds(40); ++trial) {
    const std::string board = oracle::randomBoard(random, 9, 1 + trial % 4);
    for (const auto& [namesBefore, fieldsBefore] : before) {
      for (const auto& [namesAfter, fieldsAfter] : after) {
        for (const std::string& empty : bars.empties) {
          const std::string text = namesBefore + "c1|c2|c3|c4|c5|c6|c7|c8|c9" + namesAfter + '\n' +
                                   fieldsBefore + styles::written(board, bars, empty, "XO") +
                                   fieldsAfter;
          for (const char separator : {'|', ',', ';', '\t'}) {
            std::string file = text;
            std::ranges::replace(file, '|', separator);
            check(file, false, board + '\n');
          }
        }
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
