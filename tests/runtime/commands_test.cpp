#include "oracle/naive_grid.hpp"
#include "support/checks.hpp"
#include "support/console.hpp"

using support::contains;
using support::runTtt;
using support::Shell;

BOOST_AUTO_TEST_SUITE(commands)

BOOST_AUTO_TEST_CASE(best_answers_every_board) {
  oracle::Grid grid;
  const auto boards = oracle::allBoards(9);
  std::string input;
  for (const std::string& board : boards) input += board + '\n';
  const auto result = runTtt({"best"}, input);
  const auto answers = support::split(result.out, '\n');
  BOOST_REQUIRE(answers.size() == boards.size());
  for (std::size_t i = 0; i < boards.size(); ++i) {
    BOOST_TEST((answers[i] == "error") == !grid.all().contains(boards[i]), boards[i]);
    if (answers[i] == "error") continue;
    BOOST_TEST(grid.accepts(boards[i], answers[i] == "none" ? -1 : std::stoi(answers[i])),
               boards[i]);
  }
  BOOST_TEST(result.status == 1);
  CHECK_CONTAINS(result.err, "ttt: line 3: O has too many marks");
}

BOOST_AUTO_TEST_CASE(best_avoids_the_known_faults) {
  for (const auto& row : support::readCsv("known-faults.csv")) {
    const std::string answer = support::split(runTtt({"best", row[0]}).out, '\n').at(0);
    BOOST_TEST(contains(' ' + row[1] + ' ', ' ' + answer + ' '), row[2]);
  }
}

BOOST_AUTO_TEST_CASE(a_board_may_start_with_dashes) {
  const auto result =
      runTtt({"best", "--OXXO--X", "--oxxq--x", "--level", "3", "--oxxo--x", "", "-"});
  BOOST_TEST(result.out == "0\nerror\n0\nerror\nerror\n");
  CHECK_CONTAINS(result.err, "board 2: the character 'q'");
  BOOST_TEST(runTtt({"best", "---------", std::string(27, '-')}).out == "0\n13\n");
}

BOOST_AUTO_TEST_CASE(analyze_writes_json) {
  const auto result = runTtt(
      {"analyze", "--json", "XX-OO-X-O", "XXXOO----", "X-\\XXOOO-", "XOXOXOXOXOXOXOXOXOXOXOXOX--"});
  const auto lines = support::split(result.out, '\n');
  BOOST_REQUIRE(lines.size() == 4U);
  BOOST_TEST(
      lines[0] ==
      R"({"board":"XX-OO-X-O","status":"playing","to_move":"X","value":1,"plies":1,"best":[2],)"
      R"("moves":[{"cell":2,"value":1,"plies":1},{"cell":5,"value":0,"plies":3},)"
      R"({"cell":7,"value":-1,"plies":2}]})");
  BOOST_TEST(lines[1] == R"({"board":"XXXOO----","status":"x-won"})");
  BOOST_TEST(lines[2].starts_with(R"({"status":"error","error":"the character '\\' at)"));
  CHECK_CONTAINS(lines[3], R"("to_move":"O",)");
  CHECK_CONTAINS(lines[3], R"("lines":{"X":9,"O":5}})");
  BOOST_TEST(!contains(lines[3], "plies"));
  BOOST_TEST(result.status == 1);
}

BOOST_AUTO_TEST_CASE(analyze_gives_the_reference_margin_of_each_cube_move) {
  int checked = 0;
  for (const auto& known : support::readCubeCases("cube-values.csv")) {
    const std::vector<int> moves = oracle::emptyCells(known.board);
    if (moves.size() != 14) continue;
    const std::string json = runTtt({"analyze", "--json", known.board}).out;
    for (const int cell : moves) {
      CHECK_CONTAINS(json, "{\"cell\":" + std::to_string(cell) +
                               ",\"value\":" + std::to_string(known.marginAfter[cell]) + '}');
    }
    ++checked;
  }
  BOOST_TEST(checked > 0);
}

BOOST_AUTO_TEST_CASE(analyze_draws_the_board) {
  const std::string out = runTtt({"analyze", "xx-oo-x-o"}).out;
  CHECK_CONTAINS(out, "X to move: a win in 1 ply");
  CHECK_CONTAINS(out, "X  |  X  | W1*");
  CHECK_CONTAINS(out, "X  | L2  |  O");
}

BOOST_AUTO_TEST_CASE(check_accepts_exactly_the_moves_tied_for_best) {
  oracle::Grid grid;
  std::string input;
  int best = 0;
  int keepResult = 0;
  for (const auto& [board, verdict] : grid.all()) {
    for (const int cell : verdict.best.empty() ? std::vector<int>{} : oracle::emptyCells(board)) {
      input += board + ',' + std::to_string(cell) + '\n';
      best += verdict.allows(cell) ? 1 : 0;
      keepResult += -grid.solve(oracle::after(board, cell)).value == verdict.value ? 1 : 0;
    }
  }
  const auto strict = runTtt({"check"}, input);
  BOOST_TEST(strict.out.ends_with('\n' + std::to_string(best) + " of 16167 moves are best\n"));
  BOOST_TEST(support::occurrences(strict.out, "; best: ") == 16'167 - best);
  BOOST_TEST(runTtt({"check", "--result-only"}, input)
                 .out.ends_with('\n' + std::to_string(keepResult) + " of 16167 moves are best\n"));
}

BOOST_AUTO_TEST_CASE(check_says_what_was_lost) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"XX-OO-X-O,5", "a win thrown away (now a tie); best: 2"},
      {"X---O---X,2", "a tie thrown away (now a loss); best: 1 3 5 7"},
      {"XXOOX-O--,5", "a slower win (3 plies instead of 1); best: 7 8"},
      {"XO--X----,2", "a faster loss (2 plies instead of 4); best: 8"},
      {"XO--X----,0", "a taken cell; best: 8"},
      {"XO--X----,27", "a cell off the board"},
      {"XO--X----,-2147483648", "a cell off the board"},
      {"XO--X----,none", "no move"},
      {"XXXOO----,5", "a move after the end; best: none"},
      {"XOXOXOXOXOXOXOXOXOXOXOXOX--,25", "lines of margin"},
      {"XO--X----,eight", "an unreadable row: 1"},
      {"XO--X----,8.5", "an unreadable row: 1"},
      {"XO--X----,2.00", "a faster loss"},
      {"board,move\nnothing here,8", "an unreadable row: 1"},
      {"XO--X----,8 2", "an unreadable row: 1"},
      {"XO--X----,,8", "an unreadable row: 1"},
      {"XO--X----", "an unreadable row: 1"}};
  for (const auto& [row, words] : cases) {
    const auto result = runTtt({"check"}, row);
    CHECK_CONTAINS(result.out, words);
    BOOST_TEST(result.out.ends_with("0 of 1 moves are best\n"));
    BOOST_TEST(result.status == 1);
  }
}

BOOST_AUTO_TEST_CASE(check_suggests_the_other_numbering) {
  const std::string fromOne = "XO--X----,9\nXX-OO-X-O,3\n";
  CHECK_CONTAINS(runTtt({"check"}, fromOne).err, "try --one-based");
  const auto result = runTtt({"check", "--one-based"}, fromOne);
  BOOST_TEST(result.out == "2 of 2 moves are best\n");
  BOOST_TEST(result.status == 0);
  CHECK_CONTAINS(runTtt({"check", "--one-based"}, "XO--X----,3").out, "best: 9");
  BOOST_TEST(runTtt({"check"}, "XO--X----,8\nXX-OO-X-O,2\nXX-OO-X-O,3\n").err.empty());
}

BOOST_AUTO_TEST_CASE(check_fails_a_file_with_no_rows) {
  for (const char* input : {"", "\n# nothing\n", "board,move\n"}) {
    const auto result = runTtt({"check"}, input);
    BOOST_TEST(result.status == 1);
    CHECK_CONTAINS(result.err, "no rows");
  }
}

BOOST_FIXTURE_TEST_CASE(wrong_usage_is_status_2, Shell) {
  for (const std::string arguments :
       {"dance", "--bogus", "play --lev 1", "play --level 4", "play --seed -1", "play extra",
        "play --game", "best --json", "referee --level 1", "check a b", "play --mark x --mark o"}) {
    const auto result = run("ttt " + arguments);
    BOOST_TEST(result.status == 2, arguments);
    BOOST_TEST((result.out.empty() && contains(result.err, "--help")));
  }
  CHECK_CONTAINS(output("ttt best --help"), "Examples:");
  BOOST_TEST(output("ttt --version").starts_with("ttt 1."));
}

BOOST_FIXTURE_TEST_CASE(answers_each_board_before_the_next_arrives, Shell) {
  BOOST_TEST(output(R"(coproc ttt best
    printf 'X--XXOOO-\r--OXX' >&"${COPROC[1]}"; read -rt 60 first <&"${COPROC[0]}"
    printf 'O--X\n' >&"${COPROC[1]}"; read -rt 60 second <&"${COPROC[0]}"
    printf 'X--\nXXO\nOO-\n' >&"${COPROC[1]}"; read -rt 60 third <&"${COPROC[0]}"
    echo "$first $second $third")") == "8 0 8\n");
}

BOOST_FIXTURE_TEST_CASE(io_errors_are_reported_but_a_closed_pipe_is_quiet, Shell) {
  for (const auto& [script, cause] : std::vector<std::pair<std::string, std::string>>{
           {"ttt best X--XXOOO- >/dev/full", "No space left"},
           {"ttt best < <(yes X--XXOOO- 2>&-) >/dev/full", "No space left"},
           {"ttt play >/dev/full", "No space left"},
           {"ttt check missing.csv", "missing.csv: No such file"},
           {"ttt check .", "Is a directory"}}) {
    const auto result = run(script);
    BOOST_TEST(result.status == 1, script);
    CHECK_CONTAINS(result.err, cause);
  }
  const auto piped = run("trap '' PIPE; yes X--XXOOO- 2>&- | ttt best | head -n 1");
  BOOST_TEST(piped.out == "8\n");
  BOOST_TEST(piped.err.empty());
}

BOOST_AUTO_TEST_SUITE_END()
