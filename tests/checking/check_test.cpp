#include <map>
#include <random>

#include "support/checks.hpp"
#include "support/console.hpp"

using support::contains;
using support::runTtt;

namespace {

using Moves = std::multimap<std::string, int>;

std::string rowsOf(const Moves& moves) {
  std::string rows;
  for (const auto& [board, cell] : moves) rows += board + ',' + std::to_string(cell) + '\n';
  return rows;
}

Moves perfectMoves(oracle::Grid& grid) {
  Moves moves;
  for (const auto& [board, verdict] : grid.all()) {
    if (!verdict.best.empty()) moves.emplace(board, verdict.best.back());
  }
  return moves;
}

// Plays out every game, with no memory of positions.
struct EveryGame {
  oracle::Grid& grid;
  const Moves& moves;
  char side;
  int shortestLoss = 99;
  bool lacksAMove = false;

  void play(const std::string& board, int ply) {
    const oracle::Verdict verdict = grid.solve(board);
    const bool isOwnTurn = oracle::sideToMove(board) == side;
    if (verdict.best.empty()) {
      if (verdict.value == (isOwnTurn ? -1 : 1)) shortestLoss = std::min(shortestLoss, ply);
    } else if (!isOwnTurn) {
      for (const int cell : oracle::emptyCells(board)) play(oracle::after(board, cell), ply + 1);
    } else {
      lacksAMove = lacksAMove || !moves.contains(board);
      for (auto [row, end] = moves.equal_range(board); row != end; ++row) {
        if (board[row->second] == '-') {
          play(oracle::after(board, row->second), ply + 1);
        } else {
          shortestLoss = std::min(shortestLoss, ply + 1);
        }
      }
    }
  }
};

// Gives the verdict's name.
std::string checkVerdict(const std::string& summary, EveryGame games, std::string board) {
  games.play(board, 0);
  std::string name = games.lacksAMove ? "unknown" : "unbeaten";
  if (games.shortestLoss < 99) name = "beaten";
  const std::string start = std::string{'"', games.side} + R"(":{"verdict":")" + name + '"';
  BOOST_REQUIRE_MESSAGE(contains(summary, start), summary << " lacks " << start);
  const std::string rest = summary.substr(summary.find(start) + start.size());
  if (name == "unknown") {
    board = rest.substr(std::string(R"(,"board":")").size(), board.size());
    BOOST_TEST((!games.moves.contains(board) && oracle::sideToMove(board) == games.side));
  } else if (name == "beaten") {
    const auto cells =
        support::split(rest.substr(rest.find('[') + 1, rest.find(']') - rest.find('[') - 1), ',');
    BOOST_TEST(std::ssize(cells) == games.shortestLoss);
    for (const std::string& cell : cells) {
      const auto [first, end] = games.moves.equal_range(board);
      const bool isGiven =
          std::any_of(first, end, [&](const auto& row) { return row.second == std::stoi(cell); });
      BOOST_TEST((isGiven || oracle::sideToMove(board) != games.side));
      if (board[std::stoi(cell)] != '-') return name;
      board = oracle::after(board, std::stoi(cell));
    }
    const oracle::Verdict end = games.grid.solve(board);
    BOOST_TEST(
        (end.best.empty() && end.value == (oracle::sideToMove(board) == games.side ? -1 : 1)));
  }
  return name;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(check)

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
  BOOST_TEST(result.out.ends_with("\n2 of 2 moves are best\n"));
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

BOOST_AUTO_TEST_CASE(verdicts_on_damaged_policies_agree_with_playing_every_game) {
  std::mt19937 random(1);
  std::map<std::string, int> seen;
  for (const oracle::GridRules& rules : {oracle::GridRules{}, {3, 3, 3, true}, {2, 4, 3, false}}) {
    oracle::Grid grid(rules);
    const Moves perfect = perfectMoves(grid);
    const std::string empty(rules.rows * rules.columns, '-');
    for (int trial = 0; trial < 12; ++trial) {
      Moves moves = perfect;
      for (const auto& [board, cell] : perfect) {
        if (trial % 3 != 1 && random() % 300 == 0) moves.erase(board);
        if (trial % 3 != 2 && random() % 200 == 0) moves.emplace(board, random() % empty.size());
      }
      const auto result =
          runTtt(support::withRules({"check", "--json", "--summary", "--unbeatable"}, rules),
                 rowsOf(moves));
      const std::string x = checkVerdict(result.out, {grid, moves, 'X'}, empty);
      const std::string o = checkVerdict(result.out, {grid, moves, 'O'}, empty);
      BOOST_TEST((result.status == 0) == (x == "unbeaten" && o == "unbeaten"));
      CHECK_CONTAINS(result.out, R"("of":)" + std::to_string(perfect.size()) + ',');
      ++seen[x];
      ++seen[o];
    }
  }
  BOOST_TEST(seen.size() == 3U);
}

BOOST_AUTO_TEST_CASE(the_options_choose_what_passes) {
  oracle::Grid grid;
  Moves moves = perfectMoves(grid);
  const auto status = [&](ttt::cli::Arguments options, const std::string& more = "") {
    options.insert(options.begin(), "check");
    return runTtt(options, rowsOf(moves) + more).status;
  };
  BOOST_TEST(status({"--complete", "--unbeatable"}) == 0);
  BOOST_TEST(status({"--unbeatable"}, "X--------,four\n") == 1);
  const std::string slowerWin = "XXOOX-O--,5\n";
  BOOST_TEST((status({}, slowerWin) == 1 && status({"--unbeatable"}, slowerWin) == 0));
  BOOST_TEST(status({"--unbeatable", "--mark", "x"}, "X--------,1\n") == 0);
  BOOST_TEST(status({"--unbeatable", "--mark", "o"}, "X--------,1\n") == 1);
  moves.erase("XO-------");
  BOOST_TEST((status({}) == 0 && status({"--unbeatable"}) == 0 && status({"--complete"}) == 1));
}

BOOST_AUTO_TEST_CASE(the_report_counts_positions_and_gives_both_verdicts) {
  const std::string rows = "---------,4\n---------,4\nX--------,0\nXXXOO----,none\n";
  const std::string summary =
      "a taken cell: 1\npositions answered: 2 of 4520\nas X: unknown, until it answers O---X----\n"
      "as O: beaten by X 0, O 0, an illegal move in X--------\n3 of 4 moves are best\n";
  BOOST_TEST(runTtt({"check", "--summary"}, rows).out == summary);
  BOOST_TEST(runTtt({"check"}, rows).out ==
             "line 3: X-------- move 0: a taken cell; best: 4\n\n" + summary);
  BOOST_TEST(runTtt({"check", "--json"}, rows + "XX-------,3\n").out ==
             R"({"line":3,"board":"X--------","move":"0","verdict":"a taken cell","best":[4]})"
             "\n"
             R"({"line":5,"board":null,"move":"3","verdict":"an unreadable row",)"
             R"("detail":"X has too many marks, so X has moved twice in a row"})"
             "\n"
             R"({"rows":5,"best":3,"unreadable":1,"positions":2,"of":4520,)"
             R"("X":{"verdict":"unknown","board":"O---X----"},)"
             R"("O":{"verdict":"beaten","game":[0,0],"illegal":true}})"
             "\n");
}

BOOST_AUTO_TEST_CASE(a_move_off_the_board_is_shown_as_it_was_written) {
  const auto verdictOn = [](const std::string& move, const char* option) {
    return runTtt({"check", option}, "---------," + move).out;
  };
  CHECK_CONTAINS(verdictOn("(5, 7)", "--summary"), "beaten by X (5,7), an illegal move");
  CHECK_CONTAINS(verdictOn("(5, 7)", "--json"), R"("game":["5,7"])");
  CHECK_CONTAINS(verdictOn("-5000", "--json"), R"("game":[-5000])");
  CHECK_CONTAINS(verdictOn("12", "--one-based"), "beaten by X 12, an illegal move");
}

BOOST_AUTO_TEST_CASE(a_summary_names_only_a_few_unreadable_rows) {
  std::string rows;
  for (int count = 0; count < 50; ++count) rows += "XX-------,3\nX--------,four\n";
  const auto result = runTtt({"check", "--summary"}, rows);
  BOOST_TEST(result.status == 1);
  BOOST_TEST(support::occurrences(result.err, "ttt: line ") == 5);
  CHECK_CONTAINS(result.err, "and 95 more unreadable rows");
  BOOST_TEST(support::occurrences(runTtt({"check"}, rows).err, "ttt: line ") == 100);
}

BOOST_AUTO_TEST_CASE(a_game_too_large_to_go_through_has_no_verdict) {
  const std::string row = "XOXOXOXOXOXOXOXOXOXOXOXOX--,26\n";
  BOOST_TEST(runTtt({"check", "--json"}, row).out ==
             "{\"rows\":1,\"best\":1,\"unreadable\":0,\"positions\":1}\n");
  const auto result = runTtt({"check", "--unbeatable"}, row);
  BOOST_TEST((result.status == 1 && contains(result.err, "16 cells")));
}

BOOST_AUTO_TEST_CASE(on_a_large_board_only_a_proved_mistake_fails) {
  const auto boardWith = [](std::string start) { return start.append(64 - start.size(), '-'); };
  const std::string threat = boardWith("OXXXX---O------O");
  const std::string win = boardWith("OXXXX---O------O-------------------------------O");
  const auto check = [](const std::string& rows) {
    return runTtt({"check", "--json", "--game", "8x8"}, rows);
  };
  const auto open = check(boardWith("") + ",27\n" + boardWith("").replace(63, 1, "X") + ",27\n" +
                          threat + ",5\n" + win + ",5\n");
  BOOST_TEST(open.out ==
             "{\"rows\":4,\"best\":2,\"unreadable\":0,\"positions\":4,\"unsettled\":2}\n");
  BOOST_TEST(open.status == 0);
  for (const std::string& row : {threat + ",40", win + ",40", win + ",0"}) {
    const auto result = check(row);
    BOOST_TEST(result.status == 1);
    CHECK_CONTAINS(result.out, R"("best":[5])");
  }
}

BOOST_AUTO_TEST_SUITE_END()
