// Every board can be played, and each screen fits a terminal of 80 by 24.
#include <algorithm>
#include <semaphore>
#include <sstream>

#include "support/checks.hpp"
#include "support/console.hpp"
#include "ttt/console/thinking_sign.hpp"
#include "ttt/games.hpp"
#include "ttt/session/wording.hpp"

namespace {

// Input that shows on the screen as it is read, as it does on a terminal. A form feed then parts
// what one answer brings from what the next does.
class Typist : public std::streambuf {
 public:
  Typist(const std::string& lines, std::ostream& screen) : lines_(lines), screen_(screen) {}

 private:
  int underflow() override {
    if (!std::getline(lines_, line_)) return EOF;
    screen_ << '\f';
    line_ += '\n';
    setg(line_.data(), line_.data(), line_.data() + line_.size());
    return traits_type::to_int_type(line_[0]);
  }

  std::istringstream lines_;
  std::ostream& screen_;
  std::string line_;
};

// Gives all that was shown.
std::string checkScreens(const ttt::cli::Arguments& arguments, const std::string& input) {
  std::ostringstream out;
  Typist in(input, out);
  ttt::console::runCommand(ttt::programs::commands(), arguments,
                           {.in = in, .out = out, .err = out, .outIsTerminal = true});
  for (const std::string& screen : support::split(out.str(), '\f')) {
    const std::vector<std::string> rows = support::split(screen, '\n');
    const auto fits = [](const std::string& row) { return row.size() <= 80; };
    // A blank row at the top may scroll away.
    const std::size_t height = rows.size() - (screen.starts_with('\n') ? 1 : 0);
    BOOST_TEST((height <= 24U && std::ranges::all_of(rows, fits)), screen);
  }
  return out.str();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(screens)

BOOST_AUTO_TEST_CASE(a_game_its_lesson_and_its_values_fit_on_the_longest_boards) {
  const std::string names = std::string(20, 'a') + '\n' + std::string(20, 'b') + '\n';
  for (const auto& shape : std::vector<std::pair<int, int>>{{1, 25},
                                                            {25, 1},
                                                            {1, 64},
                                                            {64, 1},
                                                            {2, 32},
                                                            {32, 2},
                                                            {3, 21},
                                                            {21, 3},
                                                            {3, 18},
                                                            {16, 4},
                                                            {12, 5},
                                                            {5, 12},
                                                            {6, 8},
                                                            {6, 10},
                                                            {7, 9},
                                                            {8, 8}}) {
    const int rows = shape.first;
    const int columns = shape.second;
    // Both sides have two in a row along the longer side. X misses its win, and O takes its own.
    const ttt::Rules rules{rows, columns, 3};
    const int along = rows > columns ? columns : 1;
    const int last = rules.cells() - 1;
    std::string board(rules.cells(), '-');
    board[0] = board[along] = 'X';
    board[last] = board[last - along] = 'O';
    const auto run = [&](const ttt::cli::Arguments& arguments, const std::string& moves) {
      return checkScreens(support::withRules(arguments, {rows, columns, 3}),
                          moves + "next\nnext\nnext\n");
    };
    const std::string mistake = "help\n" + ttt::session::labelOf(rules, last / 2) + '\n';
    const std::string win = ttt::session::labelOf(rules, last - 2 * along) + '\n';
    for (const std::string& out : {run({"referee", "--from", board}, (names + mistake).append(win)),
                                   run({"play", "--from", board}, mistake)}) {
      CHECK_CONTAINS(out, "[O]");
      CHECK_CONTAINS(out, "Step 3 of 3");
    }
    CHECK_CONTAINS(run({"analyze", board}, ""), "W1*");
  }
}

BOOST_AUTO_TEST_CASE(the_menu_and_the_help_of_each_game_fit) {
  for (const ttt::games::Game& game : ttt::games::table()) {
    const std::string out = checkScreens({}, "yes\n" + game.name + "\n1\nx\nhelp\n");
    CHECK_CONTAINS(out, "leave the game");
    for (const auto& kind : game.lineKinds) CHECK_CONTAINS(out, kind.caption);
  }
}

BOOST_AUTO_TEST_CASE(a_review_of_the_cube_comes_a_screen_at_a_time) {
  const ttt::cli::Arguments lost{
      "play", "--open",
      "from=XOXOXOOXOXOXXOXO-----------&level=two&moves=16-17-18-19-20-21-22-23-24-25"};
  const std::string out = checkScreens(lost, "A\nB\n333\nnext\nnext\nnext\nreview\n\nstop\n");
  BOOST_TEST(support::occurrences(out, "Press Enter for more") == 2);
  CHECK_CONTAINS(out, "Step 3 of ");
  BOOST_TEST(!support::contains(support::runTtt(lost, "A\nB\n333\nreview\n").out, "Press Enter"));
}

BOOST_AUTO_TEST_CASE(the_sign_of_a_long_search_takes_no_row) {
  struct Screen : std::stringbuf {
    std::binary_semaphore isShown{0};
    int sync() override {
      isShown.release();
      return 0;
    }
  } screen;
  std::ostream out(&screen);
  ttt::console::showThinkingDuring({screen, out, out}, [&] { screen.isShown.acquire(); });
  BOOST_TEST(screen.str().starts_with("Thinking..."));
  BOOST_TEST(support::occurrences(screen.str(), "\b \b") == 11);
  BOOST_TEST(!support::contains(screen.str(), "\n"));
}

BOOST_AUTO_TEST_CASE(a_win_on_4x4x4_is_named_through_its_layers) {
  const std::string out = checkScreens({"referee", "--game", "4x4x4"},
                                       "A\nB\n111\n112\n222\n113\n333\n114\n445\n4 4 4\nnext\n");
  CHECK_CONTAINS(out, "Type three of 1-4");
  CHECK_CONTAINS(out, " 4 |  .  .  . [X] |\n");
  CHECK_CONTAINS(out, "New line for X: 111-222-333-444\nGame Over - A WINS!!!\nScore for A: 1 win");
  CHECK_CONTAINS(out, "Step 1 of ");
}

BOOST_AUTO_TEST_CASE(only_two_people_play_misere_on_a_large_board) {
  const oracle::GridRules rules{8, 8, 2, true};
  const std::string out =
      checkScreens(support::withRules({"referee"}, rules), "A\nB\nhint\nh8\na1\nh7\nmenu\nsame\n");
  CHECK_CONTAINS(out, "It is not proved to win or to lose.");
  CHECK_CONTAINS(out, "Game Over - B WINS!!!");
  BOOST_TEST(!support::contains(out, "Which level?"));
  BOOST_CHECK_THROW(support::runTtt(support::withRules({"play"}, rules)), ttt::cli::UsageError);
}

BOOST_AUTO_TEST_SUITE_END()
