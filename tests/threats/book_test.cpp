// `ttt-gen --game 4x4x4`, and the book that is checked in. checker_test.cpp shows that it wins.
#include "book/book.hpp"

#include <algorithm>
#include <sstream>

#include "support/checks.hpp"
#include "support/shell.hpp"
#include "ttt/threats/solver.hpp"

namespace book_test {

using namespace ttt;

BOOST_FIXTURE_TEST_SUITE(book, support::Shell)

BOOST_AUTO_TEST_CASE(is_what_a_new_proof_writes) {
  const auto result = run(R"(ttt-gen --game 4x4x4 --check "$SOURCE"/generated/ttt/book.hpp)");
  BOOST_TEST(result.status == 0, result.err << "Run scripts/regenerate");
  BOOST_TEST(result.out + result.err == "");
}

BOOST_AUTO_TEST_CASE(is_small_and_sorted_and_is_what_very_hard_plays) {
  const std::string entries =
      output(R"(sed -En 's|.*\}, +([0-9]+)\},  // (.*)|\2 \1|p' "$SOURCE"/generated/ttt/book.hpp)");
  threats::Solver solver(Rules::largeCube());
  std::vector<std::string> codes;
  std::istringstream in(entries);
  std::string board;
  for (int move = 0; in >> board >> move;) {
    const Position position = Position(Rules::largeCube()).with(board);
    BOOST_TEST(solver.bestMove(position, Random(codes.size())).value() == move, board);
    BOOST_TEST(solver.valueOf(position, move)->value == 1, board);
    std::string& digits = codes.emplace_back();
    for (int cell = 63; cell >= 0; --cell) digits += "012"[static_cast<int>(position.at(cell))];
  }
  BOOST_TEST((codes.size() > 12 && codes.size() <= 2929));
  BOOST_TEST(std::ranges::is_sorted(codes));
}

BOOST_AUTO_TEST_CASE(is_written_as_csv_in_the_order_of_its_codes) {
  std::ostringstream out;
  gen::writeCsv({{{{1, 0}, {"high", 5}}, {{0, 7}, {"low", 63}}}}, out);
  BOOST_TEST(out.str() == "board,move\nlow,63\nhigh,5\n");
}

BOOST_AUTO_TEST_CASE(options_that_do_not_go_with_it_are_named) {
  for (const auto& [options, cause] : {std::pair{"4x4x4 --format json", "--format cpp or csv"},
                                       {"4x4x4 --format csv --layout symmetric", "--layout sorted"},
                                       {"4x4x4 --rows 4", "--rows is for a flat board"},
                                       {"cube", "only --game 4x4x4 has a book"}}) {
    const auto result = run(std::string("ttt-gen --game ") + options);
    BOOST_TEST(result.status == 2);
    CHECK_CONTAINS(result.err, cause);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace book_test
