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
  BOOST_TEST(plain.ends_with(reviewOf({"--from", "X...O....", "C3 C1"})));
  BOOST_TEST(reviewOf({"O 0, X 4"}) == reviewOf({"--first", "o", "0 4"}));
  const std::string cube = "XOXOXOXOXOXOXOXOXOXOXOXOX--";
  BOOST_TEST(reviewOf({"--from", cube, "C3 on layer 3, B3 on layer 3"}) ==
             reviewOf({"--from", cube, "26 25"}));
}

BOOST_FIXTURE_TEST_CASE(a_bad_game_is_refused_whole, support::Shell) {
  for (const auto& [cells, cause] : {std::pair{"0 1 0", "move 3: cell 0 is taken"},
                                     {"0 9", "move 2: '9' is not a cell from 0 to 8"},
                                     {"0 d1", "move 2: 'd1' is not"},
                                     {"1,1 0,0", "cell 1 is taken; moves are cell numbers"},
                                     {"X 0, X 4", "move 2: it is O's turn"},
                                     {"X 0, O", "move 2: '' is not a cell"},
                                     {"0 3 1 4 2 5", "move 6: the game is already over"}}) {
    const auto result = run(std::string("ttt review --json ") + cells);
    BOOST_TEST((result.status == 1 && result.out.empty()));
    CHECK_CONTAINS(result.err, cause);
  }
}

BOOST_AUTO_TEST_SUITE_END()
