// The programs of a build on Boost alone.
#include "support/checks.hpp"
#include "support/shell.hpp"

BOOST_FIXTURE_TEST_SUITE(light_build, support::Shell)

BOOST_AUTO_TEST_CASE(a_missing_command_names_its_package_in_one_line) {
  for (const std::string arguments : {"best X--XXOOO-", "best", "analyze --json X--------",
                                      "check missing.csv", "review 0 4", "review --help"}) {
    const auto result = run("ttt " + arguments);
    BOOST_TEST(result.status == 2, arguments);
    BOOST_TEST(result.out.empty());
    BOOST_TEST(support::occurrences(result.err, "\n") == 1);
    CHECK_CONTAINS(result.err, "nlohmann");
  }
}

BOOST_AUTO_TEST_CASE(a_game_starts_from_any_spelling_of_a_board) {
  for (const std::string board : {"X--XXOOO-", "x../xxo/oo.", "[[1,0,0],[1,1,2],[2,2,0]]"}) {
    CHECK_CONTAINS(output("ttt play --from '" + board + "'", "8\nno\n"), "You win!");
  }
  BOOST_TEST(run("ttt play --from XX-------").status == 2);
}

BOOST_AUTO_TEST_SUITE_END()
