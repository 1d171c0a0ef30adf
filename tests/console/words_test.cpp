// The words at the prompts, and what only a person at a terminal gets.
#include "support/checks.hpp"
#include "support/console.hpp"

using support::contains;
using support::occurrences;
using support::runTtt;
using ttt::cli::Arguments;

namespace {

const std::string kLostByBo = "Ann\nBo\n1 1\n2 2\n3 3\n1 3\n3 1\n2 1\n3 2\n";
const Arguments kLateCube{"referee", "--from", "XXXOOO-OX-OX-XOXOOXOXOXXOXO"};

std::string onTerminal(const Arguments& arguments, const std::string& input) {
  return runTtt(arguments, input, true).out;
}

std::string runWith(bool colour, bool inIsPiped, const Arguments& arguments,
                    const std::string& input) {
  std::stringbuf in(input);
  std::ostringstream out;
  ttt::console::runCommand(ttt::programs::commands(), arguments,
                           {.in = in,
                            .out = out,
                            .err = out,
                            .colour = colour,
                            .outIsTerminal = true,
                            .inIsPiped = inIsPiped});
  return out.str();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(console_words)

BOOST_AUTO_TEST_CASE(every_prompt_takes_the_windows_names) {
  const Arguments play{"play", "--seed", "1", "--columns", "4"};
  BOOST_TEST(runTtt(play, "b1\nB1\nD3\n").out == runTtt(play, "1\n1\n11\n").out);
  BOOST_TEST(runTtt({"referee"}, "A\nB\nb1\nB1\na3\n").out ==
             runTtt({"referee"}, "A\nB\n1 2\n1 2\n3 1\n").out);
  const Arguments cube{"referee", "--game", "cube"};
  BOOST_TEST(runTtt(cube, "A\nB\nc2 on layer 3\n").out == runTtt(cube, "A\nB\n323\n").out);
  CHECK_CONTAINS(runTtt({"play"}, "d1\n").out, "That is not a cell.");
  CHECK_CONTAINS(runTtt({"referee"}, "A\nB\nd1\n1\n").out, "column between 1 and 3: ILLEGAL");
}

BOOST_AUTO_TEST_CASE(lines_lists_both_sides_and_costs_no_turn) {
  const std::string out =
      runTtt({"referee", "--game", "cube"},
             "A\nB\nlines\n111\n121\n222\n122\n333\n123\n112\n131\n113\nlines\n")
          .out;
  CHECK_CONTAINS(out, "X has 0 lines.\nO has 0 lines.\nA's move (X)");
  CHECK_CONTAINS(
      out, "X has 2 lines: 111-112-113, 111-222-333\nO has 1 line: 121-122-123\nB's move (O)");
  const std::string ended = runTtt(kLateCube, "A\nB\n131\n211\n221\nlines\n").out;
  CHECK_CONTAINS(ended, "Play again? (yes/no) X has ");
  BOOST_TEST(ended.ends_with("\nPlay again? (yes/no) \n"));
  CHECK_CONTAINS(runTtt({"play"}, "lines\n").out, "That is not a cell.");
}

BOOST_AUTO_TEST_CASE(new_lines_and_a_winning_line_stand_out_in_colour) {
  const std::string flat = runWith(true, false, {"referee"}, "A\nB\na1\na2\nb1\nb2\nc1\n");
  CHECK_CONTAINS(flat, "\x1B[1;33;7m X \x1B[0m|\x1B[1;33;7m X \x1B[0m|\x1B[1;33;7m[X]\x1B[0m\n");
  BOOST_TEST(occurrences(flat, ";7m") == 3);
  const std::string cube =
      runWith(true, false, {"referee", "--game", "cube"}, "A\nB\n111\n121\n222\n122\n333\n131\n");
  BOOST_TEST(occurrences(cube, ";7m") == 3);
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

BOOST_AUTO_TEST_CASE(lessons_and_reviews_use_the_players_names) {
  const std::string out = runTtt({"referee"}, kLostByBo + "review\n").out;
  CHECK_CONTAINS(out,
                 "Score for Ann: 1 win, 0 losses, 0 ties.\nScore for Bo: 0 wins, 1 loss, 0 ties.");
  BOOST_TEST(
      occurrences(out, "Move 4, Bo at row 1 column 3, turns a tie into a loss: it lets Ann") == 2);
  CHECK_CONTAINS(out, "until Ann wins.\n\n     1   2   3\n  1  X |   |[O]\n");
  BOOST_TEST(out.ends_with("Ann has won.\nPlay again? (yes/no) \n"));
}

BOOST_AUTO_TEST_CASE(a_lesson_is_stepped_through_and_enter_returns_to_its_mistake) {
  const std::string out =
      onTerminal({"referee"}, kLostByBo + "next\n\nprevious\nprevious\n\n\n\n\n\nb1\n");
  BOOST_TEST(!contains(out, "numbered marks"));
  BOOST_TEST(occurrences(out, "Step 1 of 5: Bo is to move.") == 3);
  BOOST_TEST(occurrences(out, " ! ") == 3);
  CHECK_CONTAINS(
      out,
      "  2  * | O |\n    ---+---+---\n  3 [X]| * |(X)\n\nStep 3 of 5: Ann plays row 3 column 1");
  CHECK_CONTAINS(out, "  3 (X)|[X]|(X)\n\nStep 5 of 5:");
  CHECK_CONTAINS(out, "[back] \n     1   2   3\n  1  X |   |\n");
  CHECK_CONTAINS(out, "  1  X |[O]|\n");
}

BOOST_AUTO_TEST_CASE(a_lesson_leaves_the_game_and_the_score_as_they_were) {
  const std::string game = "1 1\n2 2\n3 3\n1 3\n3 1\n2 1\n3 2\n";
  CHECK_CONTAINS(runTtt({"referee"}, kLostByBo + "next\nyes\n" + game).out, "Ann: 2 wins");
  CHECK_CONTAINS(runTtt({"referee"}, kLostByBo + "next\nundo\n").out,
                 "(yes/no) \nGame board:\n|X O|\n|OO |\n|X X|\n");
}

BOOST_AUTO_TEST_CASE(on_a_terminal_enter_takes_the_default_that_is_shown) {
  const std::string out = onTerminal({}, "\n\n\n\n");
  CHECK_CONTAINS(out, "(yes/no, or two for two people) [yes] Which game?");
  CHECK_CONTAINS(out, "five in a row) [1] Which level? (1 Easy, 2 Hard, 3 Very hard) [3] X or O?");
  CHECK_CONTAINS(out, "opener) [X] \nYou play X against the computer (Very hard).");
  CHECK_CONTAINS(onTerminal({"referee"}, "\n\n"), "Player 1 plays X and moves first; Player 2");
  BOOST_TEST(runWith(false, true, {}, "\nno\n") == runTtt({}, "\nno\n").out);
  CHECK_CONTAINS(
      runTtt({"referee"}, kLostByBo + '\n').out,
      "(yes/no) Please type yes, no, undo, back, next, previous, review, link or menu.\n");
}

BOOST_AUTO_TEST_CASE(the_referee_rules_its_board_only_on_a_terminal) {
  CHECK_CONTAINS(runTtt({"referee"}, "A\nB\n2 3\n").out, "Game board:\n|   |\n|  X|\n|   |\n");
  CHECK_CONTAINS(onTerminal({"referee"}, "A\nB\n2 3\n"),
                 "     1   2   3\n  1    |   |\n    ---+---+---\n  2    |   |[X]\n");
}

BOOST_AUTO_TEST_CASE(the_menu_starts_a_game_for_two_with_a_score_for_both) {
  const std::string out = runTtt({}, "two\n1\n" + kLostByBo).out;
  CHECK_CONTAINS(out, "for two people) Which game?");
  CHECK_CONTAINS(out, "Score for Ann: 1 win, 0 losses, 0 ties.\nScore for Bo: 0 wins, 1 loss");
}

BOOST_AUTO_TEST_CASE(menu_changes_the_game_and_each_game_keeps_its_score) {
  const std::string again = kLostByBo.substr(kLostByBo.find('1'));
  const std::string out =
      runTtt({"referee"},
             kLostByBo + "menu\n5\n1\n0\n1\n2\n3\n4\n5\n6\n7\n8\nmenu\n1\ntwo\n" + again)
          .out;
  CHECK_CONTAINS(out,
                 "You play X against the computer (Easy). X moves first.\nThe first to get three "
                 "in a row loses.");
  CHECK_CONTAINS(out, "Score for Ann: 2 wins");
  BOOST_TEST(occurrences(out, "Enter player one's name") == 1);

  const std::string same = onTerminal({"play", "--from", "XX-OO----"}, "2\nmenu\n\n1\n2\n");
  CHECK_CONTAINS(same, "[same] ");
  CHECK_CONTAINS(same, "Score: 2 wins");
}

BOOST_AUTO_TEST_CASE(undo_takes_back_a_new_game) {
  const std::string out = onTerminal({"referee"}, kLostByBo + "menu\n3\n1\n5\nundo\nundo\nredo\n");
  BOOST_TEST(occurrences(out, "Score for Ann: 1 win") == 2);
  BOOST_TEST(out.ends_with("Your move (X), 0-15: \n"));
}

BOOST_AUTO_TEST_CASE(link_prints_the_game_on_a_line_of_its_own_and_costs_no_turn) {
  const std::string out = runTtt({"play", "--seed", "3"}, "1\nlink\n3\n8\nlink\nno\n").out;
  CHECK_CONTAINS(out, "0-8: \nttt.html#v=2&level=very-hard&seed=3&moves=1-4&end\nYour move");
  CHECK_CONTAINS(out, "(yes/no) \nttt.html#v=2&level=very-hard&seed=3&moves=1-4-3-");
  CHECK_CONTAINS(runTtt({"referee"}, "A\nB\nb2\nlink\n").out, "#v=2&level=two&seed=");
}

BOOST_AUTO_TEST_CASE(an_opened_game_goes_on_as_it_would_have_but_off_the_score) {
  const std::string opened = runTtt({"play", "--open", "#seed=3&moves=1"}, "3\n8\nlink\n").out;
  const std::string played = runTtt({"play", "--seed", "3"}, "1\n3\n8\nlink\n").out;
  BOOST_TEST(opened.substr(opened.rfind('#')) == played.substr(played.rfind('#')));
  CHECK_CONTAINS(opened, "You lose.\nScore: 0 wins, 0 losses, 0 ties.");
  CHECK_CONTAINS(runTtt({"play", "--open", "level=two&moves=0-4"}, "A\nB\nundo\n").out,
                 "|X  |\n|   |\n|   |\n");
  for (const Arguments& wrong : {Arguments{"play", "--open", "moves=9"},
                                 {"play", "--open", "moves=1", "--level", "easy"},
                                 {"referee", "--open", "moves=1"}}) {
    BOOST_CHECK_THROW(runTtt(wrong), ttt::cli::UsageError);
  }
}

BOOST_AUTO_TEST_CASE(two_friends_play_a_game_one_move_and_one_link_at_a_time) {
  Arguments next{"play", "--level", "friend", "--first", "o", "--seed", "7"};
  std::string moves;
  std::string out;
  for (const char* cell : {"0", "3", "1", "4", "2"}) {
    const auto result = runTtt(next, std::string("hint\nundo\n") + cell + "\n8\n");
    out = result.out;
    BOOST_TEST((result.status == 0 && occurrences(out, "you can only make your move") == 2), out);
    CHECK_CONTAINS(out, "The first to get three in a row wins.");
    if (!moves.empty()) CHECK_CONTAINS(out, "Your friend played " + moves.substr(moves.size() - 1));
    moves += (moves.empty() ? "" : "-") + std::string(cell);
    const std::string link = support::split(out, '\n').back();
    BOOST_TEST(
        (link.starts_with("ttt.html#v=2&") && link.ends_with("&seed=7&moves=" + moves + "&end")),
        link);
    next = {"play", "--open", link};
  }
  CHECK_CONTAINS(out, "You win!");
  out = runTtt(next).out;
  BOOST_TEST((contains(out, "You lose.") && !contains(out, "ttt.html")), out);
  BOOST_TEST(!contains(runTtt({"play", "--level", "friend"}, "quit\n").out, "ttt.html"));
}

BOOST_AUTO_TEST_CASE(a_person_is_answered_in_their_own_terms_and_may_ask_for_the_menu) {
  const Arguments play{"play", "--seed", "3"};
  CHECK_CONTAINS(onTerminal(play, "b1\n"), "The computer plays B2 (4).");
  CHECK_CONTAINS(onTerminal(play, "1\n"), "The computer plays 4.");
  const std::string out = onTerminal(play, "1\nmenu\n3\n1\nundo\n");
  CHECK_CONTAINS(out, "Your move (X), 0-15: This is the game before.");
  CHECK_CONTAINS(onTerminal({"referee", "--from", "X--------"}, "A\nB\n"),
                 "B plays O and is to move;");
}

BOOST_AUTO_TEST_CASE(a_pipe_is_told_what_a_terminal_is) {
  const std::string words =
      "help\nlines\nhint\nmenu\n6\n1\nhelp\nundo\nundo\n8\nmaybe\nyes\nundo\n";
  for (const char* board : {"X--XXOOO-", "XX-OO----------------------"}) {
    std::string seen = onTerminal({"play", "--seed", "1", "--from", board}, words);
    std::string piped = runTtt({"play", "--seed", "1", "--from", board}, words).out;
    for (const std::string usual : {"[same] ", "[3] ", "[yes] "}) {
      while (contains(seen, usual)) seen.erase(seen.find(usual), usual.size());
    }
    for (std::string* text : {&seen, &piped}) std::ranges::replace(*text, '\n', ' ');
    BOOST_TEST(seen == piped);
  }
}

BOOST_AUTO_TEST_SUITE_END()
