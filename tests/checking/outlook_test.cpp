#include "support/checks.hpp"
#include "support/console.hpp"

using namespace ttt;
using support::occurrences;
using support::runTtt;

namespace {

const std::string kLostByO = "Ann\nBo\n1 1\n2 2\n3 3\n1 3\n3 1\n2 1\n3 2\n";

}  // namespace

BOOST_AUTO_TEST_SUITE(reviewed_outlook)

BOOST_AUTO_TEST_CASE(review_gives_the_continuation_where_a_flat_game_is_decided) {
  const auto objects = support::split(runTtt({"review", "--json", "0 4 8 2 6 3 7"}).out, '\n');
  BOOST_TEST(!support::contains(objects.at(2), "continuation"));
  BOOST_TEST(objects.at(3).ends_with(R"(,"continuation":[6,3,7]})"));
  BOOST_TEST(objects.at(6).ends_with(R"(,"continuation":[]})"));
  const std::string cube =
      runTtt({"review", "--json", "--from", "XOXOXOXOXOXOXOXOXOXOXOXOX--", "26"}).out;
  BOOST_TEST(cube.ends_with("no move does better.\"}\n"), cube);
}

BOOST_AUTO_TEST_CASE(the_lesson_starts_with_the_fastest_win_that_was_played) {
  for (const std::string reply : {"3", "4", "6"}) {
    CHECK_CONTAINS(runTtt({"review", "0 1", reply}).out, "starting at " + reply + '.');
  }
  CHECK_CONTAINS(runTtt({"review", "0 1 8"}).out, "starting at 3.");
}

BOOST_AUTO_TEST_CASE(the_continuation_is_drawn_in_numbered_marks) {
  const std::string picture =
      "   X |   |[O]        0 | 1 | 2\n  ---+---+---       ---+---+---\n"
      "   O2| O |           3 | 4 | 5\n  ---+---+---       ---+---+---\n"
      "   X1| X3| X         6 | 7 | 8\n";
  BOOST_TEST(runTtt({"review", "0 4 8 2"}).out.starts_with(picture));
  CHECK_CONTAINS(runTtt({"play", "--mark", "o", "--from", "X---O---X"}, "2\n3\n").out, picture);
}

BOOST_AUTO_TEST_CASE(the_console_says_so_once_and_plays_on) {
  const auto run = [](const std::string& command, const std::string& input) {
    return runTtt(support::withRules({command, "--from", "X--OO--X-XO--OX-"}, {4, 4, 4}), input)
        .out;
  };
  for (const std::string& out :
       {run("play", "1\n2\n5\n6\n8\n11\n12\n15\n"),
        run("referee", "A\nB\n1 2\n1 3\n2 2\n2 3\n3 1\n3 4\n4 1\n4 4\n")}) {
    BOOST_TEST(occurrences(out, "Nobody can win") == 1);
    CHECK_CONTAINS(out, "1 tie.");
  }
}

BOOST_AUTO_TEST_CASE(the_referee_uses_the_names) {
  const std::string out = runTtt({"referee"}, kLostByO).out;
  CHECK_CONTAINS(out,
                 "Score for Ann: 1 win, 0 losses, 0 ties.\nScore for Bo: 0 wins, 1 loss, 0 ties.");
  CHECK_CONTAINS(out, "Move 4, Bo at row 1 column 3, turns a tie into a loss: it lets Ann play");
  CHECK_CONTAINS(out, "until Ann wins.\n\n     1   2   3\n  1  X |   |[O]\n");
  // The picture is of no position that was played.
  const support::Result read = runTtt({"best"}, out + "\nX--XXOOO-\n");
  BOOST_TEST((read.status == 0 && read.out == "0\n4\n1\n1\n6\n1\n7\nnone\n8\n"), read.out);
}

BOOST_AUTO_TEST_CASE(the_referee_rules_only_large_boards_and_only_on_a_terminal) {
  BOOST_TEST(runTtt({"referee"}, kLostByO, true).out == runTtt({"referee"}, kLostByO).out);
  const cli::Arguments wide{"referee", "--columns", "4"};
  CHECK_CONTAINS(runTtt(wide, "A\nB\n2 4\n").out, "Game board:\n|    |\n|   X|\n|    |\n");
  CHECK_CONTAINS(
      runTtt(wide, "A\nB\n2 4\n", true).out,
      "     1   2   3   4\n  1    |   |   |\n    ---+---+---+---\n  2    |   |   |[X]\n");
}

BOOST_AUTO_TEST_SUITE_END()
