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

BOOST_AUTO_TEST_CASE(best_follows_the_rule_options) {
  for (const oracle::GridRules& rules : {oracle::GridRules{}, {3, 3, 3, true}, {2, 4, 3, false}}) {
    oracle::Grid grid(rules);
    std::string input;
    for (const auto& [board, verdict] : grid.all()) input += oracle::swapped(board) + '\n';
    const auto answers = support::split(
        runTtt(support::withRules({"best", "--first", "o"}, rules), input).out, '\n');
    BOOST_REQUIRE(answers.size() == grid.all().size());
    auto answer = answers.begin();
    for (const auto& [board, verdict] : grid.all()) {
      BOOST_TEST(verdict.allows(*answer == "none" ? -1 : std::stoi(*answer)), board);
      ++answer;
    }
  }
  const std::string cube = "XX-OO-X-O----X---O---------";
  BOOST_TEST(runTtt({"best", "--first", "o", oracle::swapped(cube)}).out ==
             runTtt({"best", cube}).out);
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
      R"({"board":"XX-OO-X-O","status":"playing","to_move":"X","value":1,"plies":1,"best":[2],"line":[],)"
      R"("moves":[{"cell":2,"value":1,"plies":1},{"cell":5,"value":0,"plies":3},)"
      R"({"cell":7,"value":-1,"plies":2}]})");
  BOOST_TEST(lines[1] == R"({"board":"XXXOO----","status":"x-won","line":[0,1,2]})");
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

BOOST_AUTO_TEST_CASE(analyze_claims_only_what_is_proved_on_a_large_board) {
  const std::string empty(64, '-');
  const std::string open = runTtt({"analyze", "--json", "--game", "8x8", empty}).out;
  CHECK_CONTAINS(open, R"("to_move":"X","value":null,"plies":null,)");
  CHECK_CONTAINS(open, R"({"cell":0,"value":null,"plies":null})");
  const std::string won = "OOO-XXX" + empty.substr(7);
  CHECK_CONTAINS(runTtt({"analyze", "--json", "--game", "4x4x4", "--first", "o", won}).out,
                 R"("to_move":"O","value":1,"plies":1,"best":[3],)");
  BOOST_TEST(runTtt({"best", "--game", "4x4x4", won}).out == "7\n");
  CHECK_CONTAINS(runTtt({"best", won}).err, "--game 4x4x4 or --game 8x8");
}

BOOST_AUTO_TEST_CASE(analyze_draws_the_board) {
  const std::string out = runTtt({"analyze", "xx-oo-x-o"}).out;
  CHECK_CONTAINS(out, "X to move: a win in 1 ply");
  CHECK_CONTAINS(out, "X  |  X  | W1*");
  CHECK_CONTAINS(out, "X  | L2  |  O");
}

BOOST_FIXTURE_TEST_CASE(wrong_usage_is_status_2, Shell) {
  for (const std::string arguments : {"dance",
                                      "--bogus",
                                      "play --lev 1",
                                      "play --level 4",
                                      "play --seed -1",
                                      "play extra",
                                      "play --game",
                                      "best --json",
                                      "referee --level 1",
                                      "check a b",
                                      "play --mark x --mark o",
                                      "check --mark x",
                                      "check --unbeatable --game cube",
                                      "review",
                                      "best --game cube --rows 3",
                                      "play --rows 9 --columns 8",
                                      "analyze --rows 5 --columns 5 --misere",
                                      "best --first alternate",
                                      "play --from XXXOO----",
                                      "play --from O--------",
                                      "play --from X",
                                      "play --from --level 1",
                                      "referee --from X-------- --first alternate"}) {
    const auto result = run("ttt " + arguments);
    BOOST_TEST(result.status == 2, arguments);
    BOOST_TEST((result.out.empty() && contains(result.err, "--help")));
  }
  for (const std::string command : {"play", "referee", "review", "best", "analyze", "check"}) {
    const std::string help = output("ttt " + command + " --help");
    BOOST_TEST(help.starts_with("Usage: ttt " + command));
    CHECK_CONTAINS(help, "Examples:\n  ttt " + command);
    CHECK_CONTAINS(output("ttt --help"), "  ttt " + command);
  }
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
