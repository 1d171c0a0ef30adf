// How a game will end, and the reasons that the Reviewer gives.
#include "ttt/session/outlook.hpp"

#include <map>
#include <random>

#include "oracle/naive_grid.hpp"
#include "support/checks.hpp"
#include "ttt/session/review.hpp"

using namespace ttt::session;
using namespace ttt;

namespace {

std::string numberOf(int cell) { return std::to_string(cell); }

const std::vector<Rules> kSolvedGames{{}, {3, 3, 3, Ending::LineLoses}, {2, 5, 3}, {2, 4, 4}};

oracle::GridRules naive(const Rules& rules) {
  return {rules.rows, rules.columns, rules.inARow, rules.isMisere()};
}

// Whether any way to play on, however bad, ends with a line.
bool canEndInLine(const oracle::Grid& grid, const std::string& board,
                  std::map<std::string, bool>& known) {
  if (known.contains(board)) return known[board];
  bool can = grid.hasLine(board, 'X') || grid.hasLine(board, 'O');
  for (const int cell : oracle::emptyCells(board)) {
    can = can || canEndInLine(grid, oracle::after(board, cell), known);
  }
  return known[board] = can;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(outlook)

BOOST_AUTO_TEST_CASE(a_continuation_is_best_play_and_keeps_to_the_game_while_that_was) {
  std::mt19937 random(19);
  for (const Rules& rules : kSolvedGames) {
    oracle::Grid grid(naive(rules));
    const auto engine = makeEngine(rules);
    for (int trial = 0; trial < 100; ++trial) {
      Session game({rules, std::nullopt});
      while (!game.position().isOver()) game.play(static_cast<int>(random() % rules.cells()));
      for (auto made = game.moves().begin(); made != game.moves().end(); ++made) {
        std::string board = oracle::after(made->position.toString(), made->cell);
        auto played = made + 1;
        for (const int cell : continuationOf(*engine, game.moves(), made - game.moves().begin())) {
          const oracle::Verdict verdict = grid.solve(board);
          BOOST_TEST(verdict.allows(cell), board);
          const bool wasBest = played != game.moves().end() && verdict.allows(played->cell);
          BOOST_TEST((!wasBest || cell == played->cell), board);
          played = wasBest ? played + 1 : game.moves().end();
          board = oracle::after(board, cell);
        }
        BOOST_TEST(grid.solve(board).best.empty(), board);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(nobody_can_win_exactly_where_no_play_makes_a_line) {
  for (const Rules& rules : kSolvedGames) {
    oracle::Grid grid(naive(rules));
    std::map<std::string, bool> known;
    const Position empty(rules);
    for (const auto& [board, verdict] : grid.all()) {
      const bool isTie = oracle::emptyCells(board).size() > 1 && !canEndInLine(grid, board, known);
      BOOST_TEST(canNobodyWin(empty.with(board)) == isTie, board);
    }
  }
}

BOOST_AUTO_TEST_CASE(each_kind_of_move_has_its_reason) {
  struct Case {
    Rules rules;
    const char* board;
    int cell;
    std::string reason;
  };
  const Rules misere{3, 3, 3, Ending::LineLoses};
  const char* cube = "XOXOXOXOXOXOXOXOXOXOXOXOX--";
  const auto meritOf = [](Engine& engine, const std::vector<Move>& game) {
    return Reviewer(engine, numberOf).meritOf(game[0]);
  };
  const auto faultOf = [](Engine& engine, const std::vector<Move>& game) {
    const bool loses = engine.valueOf(game[0].position, game[0].cell).value < 0;
    return Reviewer(engine, numberOf)
        .faultOf(game[0], loses ? continuationOf(engine, game, 0) : std::vector<int>{});
  };
  const auto check = [](auto reasonOf, const std::vector<Case>& cases) {
    for (const auto& [rules, board, cell, reason] : cases) {
      const auto engine = makeEngine(rules);
      const std::vector<Move> game{{Position(rules).with(board), cell}};
      BOOST_TEST(reasonOf(*engine, game) == reason);
    }
  };
  check(
      meritOf,
      {{{}, "XX-OO----", 2, "completes a line, and wins"},
       {{},
        "X-O-O---X",
        6,
        "blocks O's threat and makes two threats, at 3 and 7, and forces a win in 2 moves"},
       {{}, "X--------", 4, "keeps a tie against any reply"},
       {{},
        "X-O-O-X-X",
        3,
        "blocks X's threat and makes a threat at 5, but leaves X a win at 7; no move does better"},
       {{}, "-X-OX----", 5, "leaves X a win at 7; the game was already lost"},
       {{}, "OOX-----X", 3, "misses the win at 5, but still forces a win in 3 moves"},
       {{}, "XOXXOOOX-", 8, "fills the board, for a tie"},
       {misere, "XX-OOXXO-", 8, "leaves X only cells that complete a line"},
       {Rules::cube(), cube, 26,
        "blocks three of X's threats, but leads to a loss by 4 lines; no move does better"}});
  check(faultOf,
        {{{}, "XX-OO----", 5, "misses the win at 2"},
         {{}, "XO-------", 2, "lets O play 4 and hold the tie, where there was a win in 3 moves"},
         {{}, "XOX-O----", 3, "leaves O a win at 7"},
         {{}, "X---O---X", 2, "lets X play 6, which leaves X two threats, at 3 and 7"},
         {{}, "X--------", 1, "lets X force a win in 3 moves, starting at 3"},
         {misere, "X-X-O--O-", 1, "completes a line while a safe cell is left"}});
}

BOOST_AUTO_TEST_CASE(the_computers_mistakes_are_not_named) {
  const auto engine = makeEngine({});
  Session session({});
  for (const int cell : {0, 4, 8, 2, 6, 3, 5, 7, 1}) BOOST_REQUIRE(session.play(cell));
  const auto lesson = Reviewer(*engine, numberOf).turningPoint(session);
  BOOST_TEST(
      lesson.value().text() ==
      "Move 7, X at 5, turns a win into a tie: it misses the win at 7. A best move is 7, which "
      "completes a line, and wins.");
  Session asO({.person = Mark::O});
  for (const Move& move : session.moves()) asO.play(move.cell);
  BOOST_TEST(!Reviewer(*engine, numberOf).turningPoint(asO));
}

BOOST_AUTO_TEST_SUITE_END()
