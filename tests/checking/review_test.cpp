#include "ttt/session/review.hpp"

#include <random>

#include "support/checks.hpp"
#include "support/console.hpp"

using namespace ttt;
using namespace ttt::session;
using support::runTtt;

namespace {

std::string numberOf(int cell) { return std::to_string(cell); }

// Plays at random, and gives what the oracle says `ttt review --json` must hold for each move.
struct RandomGame {
  RandomGame(const Rules& rules, oracle::Grid& grid, std::mt19937& random)
      : session({rules, std::nullopt}) {
    std::string board(rules.cells(), '-');
    std::vector<std::pair<int, int>> values;
    while (!grid.solve(board).best.empty()) {
      const oracle::Verdict before = grid.solve(board);
      const std::vector<int> empty = oracle::emptyCells(board);
      const int cell = empty[random() % empty.size()];
      std::string best;
      for (const int each : before.best) best += (best.empty() ? "" : ",") + numberOf(each);
      const char side = oracle::sideToMove(board);
      board = oracle::after(board, cell);
      values.emplace_back(before.value, -grid.solve(board).value);
      fields.push_back(std::string(R"("side":")") + side + R"(","cell":)" + numberOf(cell) +
                       R"(,"best":[)" + best + R"(],"value_before":)" + numberOf(before.value) +
                       R"(,"value_after":)" + numberOf(values.back().second));
      cells += numberOf(cell) + ' ';
      session.play(cell);
    }
    for (int ply = 0; ply < std::ssize(values); ++ply) {
      const int result =
          (values.size() - ply) % 2 == 1 ? values.back().second : -values.back().second;
      if (values[ply].first > std::max(values[ply].second, result)) turningPly = ply;
    }
  }

  Session session;
  std::string cells;
  std::vector<std::string> fields;
  int turningPly = -1;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(review)

BOOST_AUTO_TEST_CASE(random_games_agree_with_minimax) {
  std::mt19937 random(8);
  for (const Rules& rules : {Rules{}, Rules{3, 3, 3, Ending::LineLoses}, Rules{2, 5, 3}}) {
    const oracle::GridRules naive{rules.rows, rules.columns, rules.inARow, rules.isMisere()};
    oracle::Grid grid(naive);
    const auto engine = makeEngine(rules);
    for (int trial = 0; trial < 60; ++trial) {
      const RandomGame game(rules, grid, random);
      BOOST_TEST_INFO_SCOPE(game.cells);
      const auto objects = support::split(
          runTtt(support::withRules({"review", "--json", game.cells}, naive)).out, '\n');
      BOOST_REQUIRE(objects.size() == game.fields.size());
      for (std::size_t i = 0; i < objects.size(); ++i) CHECK_CONTAINS(objects[i], game.fields[i]);
      const auto lesson = Reviewer(*engine, numberOf).turningPoint(game.session);
      BOOST_TEST((lesson ? lesson->move.position.ply() : -1) == game.turningPly);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_command_names_the_moves_that_changed_the_result) {
  const std::string out = runTtt({"review", "--first", "o", "0", "4,8", "2 6"}).out;
  CHECK_CONTAINS(out, "Move 4, X at 2, turns a tie into a loss");
  CHECK_CONTAINS(out, "A best move is 1, 3, 5 or 7;");
  BOOST_TEST(support::occurrences(out, "Move ") == 1);
  CHECK_CONTAINS(runTtt({"review", "4", "1"}).out, "X to move: a win in 3 moves with best play.");
  const std::string cube = runTtt({"review", "--game", "cube", "222 111 1 332 2 4"}).out;
  CHECK_CONTAINS(cube, "Move 6, O at 4 (122), turns a tie into a loss");
  BOOST_TEST(runTtt({"review", "4"}).out ==
             "No move changed the result.\nO to move: a tie with best play.\n");
}

BOOST_AUTO_TEST_CASE(a_game_may_be_written_as_check_or_the_window_writes_it) {
  const auto reviewOf = [](cli::Arguments arguments) {
    arguments.insert(arguments.begin(), {"review", "--json"});
    const support::Result result = runTtt(arguments);
    BOOST_TEST(result.status == 0, result.err);
    return result.out;
  };
  const std::string plain = reviewOf({"0 4 8 2"});
  BOOST_TEST(reviewOf({"X 0, O 4, X 8, O 2"}) == plain);
  BOOST_TEST(reviewOf({"X", "0,", "o", "4,", "X", "8,", "O", "2"}) == plain);
  BOOST_TEST(reviewOf({"[0,4,8,2]"}) == plain);
  BOOST_TEST(reviewOf({"A1", "b2", "C3, C1"}) == plain);
  BOOST_TEST(reviewOf({"--one-based", "1 5 9 3"}) == plain);
  for (const char* numbered : {"1. a1 2. b2 3. c3 4. c1", "1. a1 b2 2. c3 c1", "1.0 4 2.8 2",
                               "1. X a1, 2. O b2, 3. c3 c1"}) {
    BOOST_TEST(reviewOf({numbered}) == plain);
  }
  BOOST_TEST(plain.ends_with(reviewOf({"--from", "X...O....", "2. c3 c1"})));
  BOOST_TEST(plain.ends_with(reviewOf({"--from", "X...O....", "C3 C1"})));
  BOOST_TEST(reviewOf({"O 0, X 4"}) == reviewOf({"--first", "o", "0 4"}));
  const std::string cube = "XOXOXOXOXOXOXOXOXOXOXOXOX--";
  BOOST_TEST(reviewOf({"--from", cube, "C3 on layer 3, B3 on layer 3"}) ==
             reviewOf({"--from", cube, "26 25"}));
}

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
  BOOST_TEST(
      runTtt({"review", "0 4 8 2"})
          .out.starts_with("   X |   |[O]        0 | 1 | 2\n  ---+---+---       ---+---+---\n"
                           "   O2| O |           3 | 4 | 5\n  ---+---+---       ---+---+---\n"
                           "   X1| X3| X         6 | 7 | 8\n"));
}

BOOST_AUTO_TEST_CASE(the_picture_in_a_referees_lesson_is_not_read_as_a_board) {
  const std::string out = runTtt({"referee"}, "Ann\nBo\n1 1\n2 2\n3 3\n1 3\n3 1\n2 1\n3 2\n").out;
  const support::Result read = runTtt({"best"}, out + "\nX--XXOOO-\n");
  BOOST_TEST((read.status == 0 && read.out == "0\n4\n1\n1\n6\n1\n7\nnone\n8\n"), read.out);
}

BOOST_AUTO_TEST_CASE(review_after_a_game_is_the_commands_review) {
  const std::string played =
      runTtt({"play", "--from", "X---O---X", "--mark", "o"}, "2\n3\nreview\n").out;
  BOOST_TEST(played.ends_with(runTtt({"review", "--from", "X---O---X", "2 6 3 7"}).out +
                              "Play again? (yes/no) \n"),
             played);
}

BOOST_AUTO_TEST_CASE(it_speaks_in_the_notation_that_it_was_given) {
  const std::string labels = runTtt({"review", "a1 B2 c3 c1"}).out;
  BOOST_TEST(labels.starts_with("     A   B   C\n  1  X |   |[O]\n"));
  CHECK_CONTAINS(labels, "O at C1, turns a tie into a loss: it lets X play A3,");
  const std::string fromOne = runTtt({"review", "--one-based", "1 5 9 3"}).out;
  BOOST_TEST(fromOne.starts_with("   X |   |[O]        1 | 2 | 3\n"));
  CHECK_CONTAINS(fromOne, "O at 3, turns a tie into a loss: it lets X play 7,");
  CHECK_CONTAINS(runTtt({"review", "a1 4 c3 c1"}).out, "O at 2,");

  const auto inCube = [](const char* move) {
    return runTtt({"review", "--from", "OXXXOOXOXOXOXXOXOXOX-----O-", move}).out;
  };
  CHECK_CONTAINS(inCube("313"), "O at 313,");
  CHECK_CONTAINS(inCube("c1 on layer 3"), "O at C1 on layer 3,");
  CHECK_CONTAINS(inCube("c1 on layer 3"), "A  B  C   Layer 3");
  CHECK_CONTAINS(inCube("20"), "O at 20 (313),");
}

BOOST_FIXTURE_TEST_CASE(only_rows_and_columns_get_the_hint_about_them, support::Shell) {
  for (const auto& [cells, getsHint] : {std::pair{"1,1 2,2", true},
                                        {"'(1,1) (0,0)'", true},
                                        {"'(1, 1), (0, 0)'", true},
                                        {"'[[1,1],[0,0]]'", true},
                                        {"--game cube 1,1,1 2,2,2", true},
                                        {"0 4 4", false},
                                        {"0,4,4", false},
                                        {"0, 4, 4, 2", false},
                                        {"a1 a1", false}}) {
    const auto result = run(std::string("ttt review ") + cells);
    BOOST_TEST(result.status == 1, cells);
    BOOST_TEST(support::contains(result.err, "not rows and columns") == getsHint, cells);
  }
}

BOOST_FIXTURE_TEST_CASE(another_notation_is_told_how_to_write_its_game, support::Shell) {
  for (const auto& [cells, help] :
       {std::pair{"04", "for 1 move, write 4; if each digit is a move, write 0 4"},
        {"'[[1,2]]'",
         "for 2 moves, write 1 2; moves are cell numbers, not rows and columns: "
         "if yours count from 0, write 5, and if from 1, write 1\n"},
        {"--one-based '[[1,2]]'", "from 0, write 6, and if from 1, write 2\n"},
        {"x 1 2", "for 2 moves, write 1 2; moves are"},
        {"'O 0, 2'", "count from 0, write 2\n"},
        {"--game 4x4 '0 1' '2 3'", "count from 0, write 1 11\n"},
        {"--game 4x4x4 x 1 2 3", "from 0, write 27, and if from 1, write 6\n"},
        {"'1 1' '0 0' '2 2'", "count from 0, write 4 0 8\n"},
        {"1 1 0 0 2 2", "count from 0, write 4 0 8\n"},
        {"11 00 22", "count from 0, write 4 0 8\n"},
        {"--game 4x4 1. 0,1 2. 2,3", "count from 0, write 1 11\n"},
        {"172", "write 1 7 2\n"},
        {"'O(2,2) X(3,3)'", "count from 1, write 4 8\n"},
        {"X-1-1_O-0-0", "count from 0, write 4 0\n"}}) {
    const auto result = run(std::string("ttt review --json ") + cells);
    BOOST_TEST((result.status == 1 && result.out.empty()), cells);
    CHECK_CONTAINS(result.err, help);
  }
  for (const char* cells : {"0 4", "[1,2]", "1,2", "'X 1, O 2'", "a1 b2", "'1 2'", "0 1 2 3",
                            "o 0 4 8", "--rows 4 --columns 3 11 10"}) {
    BOOST_TEST(run(std::string("ttt review --json ") + cells).err == "", cells);
  }
}

BOOST_FIXTURE_TEST_CASE(a_bad_game_is_refused_whole, support::Shell) {
  for (const auto& [cells, cause] : {std::pair{"0 1 0", "move 3: cell 0 is taken"},
                                     {"0 9", "move 2: '9' is not a cell from 0 to 8"},
                                     {"0 d1", "move 2: 'd1' is not"},
                                     {"1,1 0,0", "cell 1 is taken; moves are cell numbers"},
                                     {"9", "if cells count from 1, add --one-based"},
                                     {"--one-based 0", "'0' is not a cell from 1 to 9"},
                                     {"1. a1 3. b2", "'3.' is out of sequence"},
                                     {"2. a1", "'2.' is out of sequence"},
                                     {"1. 0 4 2 8", "move number 2. is missing"},
                                     {"a1 2. b2", "the first move has no move number"},
                                     {"1. a1 2.", "move 2: '' is not a cell"},
                                     {"X 0, X 4", "move 2: it is O's turn"},
                                     {"X 0, O", "move 2: '' is not a cell"},
                                     {"0 3 1 4 2 5", "move 6: the game is already over"}}) {
    const auto result = run(std::string("ttt review --json ") + cells);
    BOOST_TEST((result.status == 1 && result.out.empty()));
    CHECK_CONTAINS(result.err, cause);
  }
}

BOOST_AUTO_TEST_CASE(a_link_is_reviewed_like_its_moves) {
  const std::string link = "ttt.html#first=o&moves=0-4-8-2";
  BOOST_TEST(support::runTtt({"review", "--open", link}).out ==
             support::runTtt({"review", "--first", "o", "0", "4", "8", "2"}).out);
  BOOST_CHECK_THROW(support::runTtt({"review", "--open", link, "6"}), ttt::cli::UsageError);
  BOOST_CHECK_THROW(support::runTtt({"review", "--open", link, "--misere"}), ttt::cli::UsageError);
}

BOOST_AUTO_TEST_SUITE_END()
