#include <filesystem>
#include <set>

#include "support/checks.hpp"
#include "support/console.hpp"

using support::contains;
using support::occurrences;
using support::runTtt;

namespace {

std::string lines(std::string words) {
  std::replace(words.begin(), words.end(), ' ', '\n');
  return words + '\n';
}

// Naming every cell in turn, often enough, finishes any game: taken cells are refused.
std::string everyCubeCell() {
  std::string input;
  for (int cell = 0; cell < 27; ++cell) {
    input += std::to_string(111 + cell / 9 * 100 + cell / 3 % 3 * 10 + cell % 3) + '\n';
  }
  return input;
}

const std::string kEveryCell = lines("0 1 2 3 4 5 6 7 8");
const std::string kRefereeGame = lines("Foo Bar 1 1 2 2 2 2 2 1 3 1 3 3 1 3");
const std::vector<std::string> kNonsense{"a",   "",    "99999999999999999999999", "9", "-1",
                                         "1.5", "0 1", std::string("1\0", 2)};

}  // namespace

BOOST_AUTO_TEST_SUITE(dialogue)

BOOST_AUTO_TEST_CASE(the_referee_follows_its_script) {
  const std::string pick = "Pick a row between 1 and 3: Pick a column between 1 and 3: ";
  const auto turn = [&](const std::string& board, const std::string& name) {
    return "\nGame board:\n" + board + "\nIt is " + name + "'s turn.\n" + pick;
  };
  const auto result = runTtt({"referee"}, kRefereeGame);
  BOOST_TEST(result.status == 0);
  BOOST_TEST(
      result.out.starts_with("Welcome! Tic-Tac-Toe is a two player game.\n"
                             "Enter player one's name: Enter player two's name: \n"));
  BOOST_TEST(result.out.substr(result.out.find("\nGame board:")) ==
             turn("|   |\n|   |\n|   |\n", "Foo") + turn("|X  |\n|   |\n|   |\n", "Bar") +
                 turn("|X  |\n| O |\n|   |\n", "Foo") + "ILLEGAL CHOICE! TRY AGAIN...\n" + pick +
                 turn("|X  |\n|XO |\n|   |\n", "Bar") + turn("|X  |\n|XO |\n|O  |\n", "Foo") +
                 turn("|X  |\n|XO |\n|O X|\n", "Bar") +
                 "\nGame board:\n|X O|\n|XO |\n|O X|\n\nGame Over - Bar WINS!!!\n"
                 "Score for Foo: 0 wins, 1 loss, 0 ties.\n"
                 "Score for Bar: 1 win, 0 losses, 0 ties.\n"
                 "Move 5, Foo at row 3 column 3, turns a tie into a loss: it leaves Bar a win at\n"
                 "row 1 column 3. A best move is row 1 column 3, which blocks Bar's threat and\n"
                 "makes a threat at row 1 column 2, and keeps a tie.\n"
                 "The numbered marks show best play by both, until Bar wins.\n\n"
                 "     1   2   3\n  1  X |   | O1\n    ---+---+---\n  2  X | O |\n"
                 "    ---+---+---\n  3  O |   |[X]\n\n"
                 "You may also type next to see why, back to retry, review, link or menu.\n"
                 "Play again? (yes/no) \n");
}

BOOST_AUTO_TEST_CASE(the_referee_calls_a_tie) {
  const auto result = runTtt({"referee"}, lines("A B 1 1 1 2 1 3 2 2 2 1 2 3 3 2 3 1 3 3"));
  CHECK_CONTAINS(result.out, "Game Over - it is a TIE!\nScore for A: 0 wins, 0 losses, 1 tie.\n");
  CHECK_CONTAINS(result.out, "Move 7, A at row 3 column 2, turns a win into a tie");
}

BOOST_AUTO_TEST_CASE(the_referee_takes_words_and_pairs_at_the_row_prompt) {
  const std::string out = runTtt({"referee"}, "A\nB\nhelp\nredo\n3 1\nhint\n3,1\nUNDO\nredo\n").out;
  BOOST_TEST(!contains(out, "Pick a column"));
  CHECK_CONTAINS(out, "take back your last move");
  CHECK_CONTAINS(out, "There is nothing to redo.");
  CHECK_CONTAINS(out, "Hint: play row 2 column 2.\nIt keeps a tie");
  BOOST_TEST(occurrences(out, "ILLEGAL CHOICE") == 1);
  BOOST_TEST(occurrences(out, "|   |\n|   |\n|X  |\n") == 2);
  CHECK_CONTAINS(runTtt({"referee"}, lines("A B 31 1")).out,
                 "Pick a column between 1 and 3: ILLEGAL");
  CHECK_CONTAINS(runTtt({"referee", "--rows", "2", "--columns", "11"}, "A\nB\n2 11\n").out,
                 "|          X|");
}

BOOST_AUTO_TEST_CASE(the_referee_keeps_the_score_and_alternates_the_opener) {
  const std::string game = lines("1 1 2 1 1 2 2 2 1 3");
  const std::string out =
      runTtt({"referee", "--first", "alternate"}, "A\nB\n" + game + "yes\n" + game).out;
  CHECK_CONTAINS(out, "O moves first.");
  CHECK_CONTAINS(
      out, "|OOO|\n|XX |\n|   |\n\nGame Over - B WINS!!!\nScore for A: 1 win, 1 loss, 0 ties.");
}

BOOST_AUTO_TEST_CASE(a_game_starts_from_a_given_board_and_goes_back_to_its_mistake) {
  const std::string out =
      runTtt({"play", "--from", "--X-O-X--", "--mark", "o"}, lines("undo 0 5 7 back")).out;
  CHECK_CONTAINS(out, "O is to move.");
  CHECK_CONTAINS(out, "There is nothing to undo.");
  CHECK_CONTAINS(out,
                 "Move 4, O at 0, turns a tie into a loss: it lets X play 8, which leaves X "
                 "two\nthreats, at 5 and 7.");
  BOOST_TEST(occurrences(out, "     |   | X         0") == 2);
  CHECK_CONTAINS(runTtt({"play", "--first=o", "--from=--o/.../...", "--mark=x"}).out,
                 "X is to move.");
}

BOOST_AUTO_TEST_CASE(the_menu_offers_larger_boards_and_misere) {
  for (const auto& [choice, words] : {std::pair{"3", "Your move (X), 0-15"},
                                      {"5x5", "Your move (X), 0-24"},
                                      {"5", "three in a row loses"},
                                      {"4x4x4", "Layer 4"},
                                      {"7", "Your move (X), 0-35"},
                                      {"8x8", "five in a row wins"}}) {
    CHECK_CONTAINS(runTtt({}, lines(std::string("yes ") + choice + " 1 x")).out, words);
  }
  CHECK_CONTAINS(runTtt({"--seed", "1"}, lines("yes 1 3 a") + kEveryCell + "yes\n").out,
                 "O moves first.\nThe computer plays");
}

BOOST_AUTO_TEST_CASE(names_hold_spaces_and_any_script_but_no_control_codes) {
  const auto result = runTtt({"referee"}, "\r\n  Zoë van 李 \r\n\x1B[2JBo\xFF\r\n 1 \r\n1\r\n");
  CHECK_CONTAINS(result.out, "It is Zoë van 李's turn.");
  CHECK_CONTAINS(result.out, "It is [2JBo\uFFFD's turn.");
  BOOST_TEST(!contains(result.out, "\x1B"));
}

BOOST_AUTO_TEST_CASE(nonsense_is_refused_and_the_same_player_asked_again) {
  for (const std::string& answer : kNonsense) {
    BOOST_TEST_INFO_SCOPE(answer);
    const auto referee =
        runTtt({"referee"}, "A\nB\n" + answer + "\n1\n1\n" + answer + "\n1\n1\n").out;
    BOOST_TEST(occurrences(referee, "ILLEGAL CHOICE") == 2);
    CHECK_CONTAINS(referee, "|X  |\n|   |\n|   |\n\nIt is B's turn.");
    for (const char* game : {"classic", "cube", "4x4x4"}) {
      const auto play = runTtt({"play", "--game", game}, answer + '\n').out;
      BOOST_TEST(occurrences(play, "Your move (X)") == 2);
      BOOST_TEST(!contains(play, "computer plays"));
    }
    BOOST_TEST(occurrences(runTtt({}, answer + '\n').out, "Do you want to play?") == 2);
  }
  CHECK_CONTAINS(runTtt({"play"}, lines("4 4")).out, "Cell 4 is taken.");
}

BOOST_AUTO_TEST_CASE(an_overlong_answer_is_refused_whole) {
  const auto result = runTtt({"play"}, std::string(70'000, ' ') + "4\n");
  CHECK_CONTAINS(result.out, "64 KiB");
  BOOST_TEST(!contains(result.out, "computer plays"));
}

BOOST_AUTO_TEST_CASE(input_may_end_anywhere) {
  const std::vector<std::pair<ttt::cli::Arguments, std::string>> games{
      {{"referee"}, kRefereeGame},
      {{"--seed", "1"}, lines("yes 1 3 x") + kEveryCell + lines("yes hint undo help")},
      {{"referee", "--game", "cube"}, lines("A B") + everyCubeCell()}};
  for (const auto& [arguments, input] : games) {
    for (std::size_t size = 0; size <= input.size(); ++size) {
      const auto result = runTtt(arguments, input.substr(0, size));
      BOOST_TEST(result.status == 0);
      BOOST_TEST(result.out.ends_with('\n'));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_menu_leads_to_the_chosen_game) {
  BOOST_TEST(runTtt({}, "no\n").out ==
             "** Welcome to Tic-Tac-Toe **\nDo you want to play? (yes/no, or two for two people) ");
  const auto result = runTtt({}, lines("YES 3-D 2 0"));
  CHECK_CONTAINS(result.out, "You play O against the computer (Hard).");
  CHECK_CONTAINS(result.out, "The computer plays");
  CHECK_CONTAINS(result.out, "Layer 3");
}

BOOST_AUTO_TEST_CASE(keeps_the_score_across_games_and_undo) {
  const auto result = runTtt({"play", "--seed", "1"},
                             kEveryCell + "yes\n" + kEveryCell + "undo\n" + kEveryCell + "no\n");
  BOOST_TEST(occurrences(result.out, "You lose.") == 3);
  BOOST_TEST(occurrences(result.out, "Score: 0 wins, 1 loss, 0 ties.") == 1);
  BOOST_TEST(occurrences(result.out, "Score: 0 wins, 2 losses, 0 ties.") == 2);
}

BOOST_AUTO_TEST_CASE(hint_undo_help_and_quit) {
  const auto result = runTtt({"play", "--mark", "o"}, lines("undo HELP quit hint"));
  CHECK_CONTAINS(result.out, "There is nothing to undo.");
  CHECK_CONTAINS(result.out, "take back your last move");
  BOOST_TEST(!contains(result.out, "Hint:"));
  const auto cube = runTtt({"referee", "--game", "cube"}, lines("A B hint 222 undo 222")).out;
  CHECK_CONTAINS(cube, "Hint: play 222.");
  BOOST_TEST(!contains(cube, "taken"));
}

// The transcripts in tests/release show that a seed fixes a game.
BOOST_AUTO_TEST_CASE(games_vary_with_the_seed_and_without_one) {
  const auto played = [](const char* seed) {
    return runTtt({"play", "--game", "cube", "--level", "hard", "--seed", seed}, everyCubeCell())
        .out;
  };
  BOOST_TEST(played("5") != played("6"));
  std::set<std::string> openings;
  for (int game = 0; game < 30; ++game) openings.insert(runTtt({"play", "--mark", "o"}).out);
  BOOST_TEST(openings.size() > 1U);
}

BOOST_AUTO_TEST_CASE(the_cube_announces_lines_and_undo_takes_them_back) {
  const auto out =
      runTtt({"referee", "--game", "cube"}, "Ann\nBo\n1 1 1\n1,2,1\n222\n1, 2, 2\n3 3 3\nundo\n")
          .out;
  BOOST_TEST(occurrences(out, "New line for X: 111-222-333\n") == 1);
  BOOST_TEST(occurrences(out, " 1  Ann (X)") == 1);
  BOOST_TEST(out.rfind(" 0  Ann (X)") > out.rfind(" 1  Ann (X)"));
  CHECK_CONTAINS(out, "3 |  .  . [X] |");
}

BOOST_AUTO_TEST_CASE(a_cube_game_ends_with_the_count_and_each_turn_fits_80_by_24) {
  const auto refereed =
      runTtt({"referee", "--game", "cube"}, lines("Ann Bo") + everyCubeCell()).out;
  // X gets the corners and the centres of the faces; O gets the edges and the centre.
  CHECK_CONTAINS(
      refereed,
      "Game Over - Ann WINS!!!\n12 lines to 6.\nScore for Ann: 1 win, 0 losses, 0 ties.\n"
      "Score for Bo: 0 wins, 1 loss, 0 ties.\nMove 4, Bo at 121, turns a tie");
  for (int seed = 0; seed < 3; ++seed) {
    std::string out =
        runTtt({"play", "--game", "cube", "--level", "2", "--seed", std::to_string(seed)},
               everyCubeCell())
            .out;
    CHECK_CONTAINS(out, "Play again?");
    out.resize(out.find("Play again?"));
    for (auto at = out.find("column: "); at != std::string::npos;
         at = out.find("column: ", at + 1)) {
      out.insert(at + 8, "\f");
    }
    for (const std::string& turn : support::split(out, '\f')) {
      BOOST_TEST(occurrences(turn, "\n") < 24);
      for (const std::string& row : support::split(turn, '\n')) BOOST_TEST(row.size() < 80U, row);
    }
  }
}

BOOST_AUTO_TEST_CASE(output_that_cannot_be_written_is_an_error_in_every_command) {
  if (!std::filesystem::exists("/dev/full")) return;
  const support::Shell shell;
  for (const auto& command : ttt::programs::commands()) {
    const std::string operand = command.name == "review" ? " 4" : "";
    const auto result = shell.run("ttt " + command.name + operand + " >/dev/full", "X--------,4\n");
    BOOST_TEST(result.status == 1, command.name);
    CHECK_CONTAINS(result.err, "cannot write standard output: No space left");
  }
}

BOOST_AUTO_TEST_SUITE_END()
