// The checker of tests/oracle/every_defence.hpp: first that it can fail, and then Very hard's
// games.
#include <algorithm>
#include <bit>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <set>

#include "oracle/every_defence.hpp"
#include "oracle/naive_grid.hpp"
#include "support/checks.hpp"
#include "ttt/threats/solver.hpp"

namespace checker_test {

using oracle::CellSet;
using oracle::playEveryDefence;

// Minimax on a board of three in a row, which the opener wins if it is 3x4.
struct SmallGame {
  explicit SmallGame(int columns = 4) : game{1, 3, columns, 3}, grid({3, columns, 3}) {}

  std::string boardOf(CellSet own, CellSet defenders) const {
    std::string board;
    for (int cell = 0; cell < game.cells(); ++cell) {
      board += "-XO"[(own >> cell & 1U) + 2 * (defenders >> cell & 1U)];
    }
    return board;
  }

  int bestMove(const std::string& board) { return grid.solve(board).best.front(); }

  // It is perfect but for one move.
  oracle::Opener opener(const std::string& slipsOn = "", int slip = 0) {
    return [=, this](CellSet own, CellSet defenders) {
      const std::string board = boardOf(own, defenders);
      asked.insert(board);
      return board == slipsOn ? slip : bestMove(board);
    };
  }

  // Every board that the perfect opener can meet, found with no shortcut.
  void collect(const std::string& board, std::set<std::string>& boards) {
    boards.insert(board);
    const std::string next = oracle::after(board, bestMove(board));
    if (grid.hasLine(next, 'X')) return;
    for (const int reply : oracle::emptyCells(next)) collect(oracle::after(next, reply), boards);
  }

  oracle::LineGame game;
  oracle::Grid grid;
  std::set<std::string> asked;
};

// Each move gets another seed, as it does in a game.
oracle::Opener veryHard(const ttt::Rules& rules) {
  return [solver = std::make_shared<ttt::threats::Solver>(rules), start = ttt::Position(rules),
          random = ttt::Random(1)](CellSet own, CellSet defenders) mutable {
    const bool isX = start.rules().first == ttt::Mark::X;
    const auto position = start.with(isX ? ttt::Marks{own, defenders} : ttt::Marks{defenders, own});
    return solver->chooseMove(position, ttt::Level::VeryHard, ttt::Random(random.next()))
        .value_or(-1);
  };
}

// Each opener gets its own seeded part of the walk.
void checkVeryHardWins(const oracle::LineGame& game, oracle::Walk walk) {
  ttt::Random random(walk.parts);
  for (const ttt::Mark first : {ttt::Mark::X, ttt::Mark::O}) {
    const ttt::Rules rules{game.rows,   game.columns, game.inARow, ttt::Ending::LineWins,
                           game.layers, first};
    walk.part = random.below(walk.parts);
    const oracle::WalkReport report = playEveryDefence(game, veryHard(rules), walk);
    std::cout << rules.shape() << ", " << toChar(first) << " opens: " << report.text() << '\n'
              << std::flush;
    BOOST_TEST(report.fault == "");
    BOOST_TEST(report.longestGame >= 2 * game.inARow - 1);  // The part was not empty.
  }
}

BOOST_FIXTURE_TEST_SUITE(defence_checker, SmallGame)

BOOST_AUTO_TEST_CASE(knows_the_lines_and_the_symmetries) {
  const oracle::LineGame cube{4, 4, 4, 4};
  BOOST_TEST(cube.lines().size() == 76U);
  BOOST_TEST(cube.symmetries().size() == 192U);
  BOOST_TEST((oracle::LineGame{1, 8, 8, 4}.lines().size()) == 130U);
  BOOST_TEST((oracle::LineGame{1, 8, 8, 4}.symmetries().size()) == 8U);
  BOOST_TEST((oracle::LineGame{1, 5, 6, 4}.lines().size()) == 39U);
  BOOST_TEST((oracle::LineGame{1, 5, 6, 4}.symmetries().size()) == 4U);
}

BOOST_AUTO_TEST_CASE(asks_about_every_board_in_one_walk_or_in_parts) {
  std::set<std::string> boards;
  collect(boardOf(0, 0), boards);
  for (const unsigned parts : {1U, 5U}) {
    asked.clear();
    for (unsigned part = 0; part < parts; ++part) {
      BOOST_TEST(playEveryDefence(game, opener(), {.part = part, .parts = parts}).fault == "");
      BOOST_TEST((asked == boards) == (part + 1 == parts));
    }
  }
}

BOOST_AUTO_TEST_CASE(finds_any_one_move_that_gives_the_win_away) {
  const oracle::Walk quick{.trustsWinInOne = true};
  BOOST_TEST(playEveryDefence(game, opener(), quick).fault == "");
  std::set<std::string> boards;
  collect(boardOf(0, 0), boards);
  int slips = 0;
  for (const std::string& board : boards) {
    const auto cells = oracle::emptyCells(board);
    const auto slip = std::ranges::find_if(
        cells, [&](int cell) { return grid.solve(oracle::after(board, cell)).value >= 0; });
    if (slip == cells.end()) continue;
    ++slips;
    BOOST_TEST(playEveryDefence(game, opener(board, *slip)).fault != "", board);
    const bool hasWinInOne = grid.solve(board).plies == 1;
    BOOST_TEST((hasWinInOne || !playEveryDefence(game, opener(board, *slip), quick).fault.empty()));
  }
  BOOST_TEST(slips > 20);
}

BOOST_AUTO_TEST_CASE(a_tie_and_a_cell_that_is_not_free_are_faults) {
  SmallGame classic(3);
  const auto tied = playEveryDefence(classic.game, classic.opener());
  BOOST_TEST(tied.fault == "a tie");
  BOOST_TEST(tied.game.size() == 9U);
  for (const int cell : {-1, 12, 64, 0}) {
    CHECK_CONTAINS(playEveryDefence(game, [cell](CellSet, CellSet) { return cell; }).fault,
                   "no empty cell");
  }
}

BOOST_AUTO_TEST_CASE(a_shortcut_notices_an_opener_that_it_cannot_trust) {
  const auto lastEmptyCell = [&](CellSet own, CellSet defenders) {
    return oracle::emptyCells(boardOf(own, defenders)).back();
  };
  const oracle::LineGame pairs{1, 3, 4, 2};
  const auto dawdler = [&](CellSet own, CellSet defenders) {
    return own == 0 ? 0 : lastEmptyCell(own, defenders);
  };
  CHECK_CONTAINS(playEveryDefence(pairs, dawdler, {.trustsWinInOne = true}).fault, "win in one");

  // It opens in a corner, and then makes quiet moves that no reflection would turn into each other.
  const oracle::LineGame fours{1, 3, 4, 4};
  CHECK_CONTAINS(playEveryDefence(fours, dawdler, {.trustsSymmetry = true}).fault, "an image");
}

BOOST_AUTO_TEST_CASE(very_hard_is_caught_where_best_play_is_a_tie) {
  const oracle::Walk quick{.trustsWinInOne = true};
  BOOST_TEST(playEveryDefence({1, 4, 4, 4}, veryHard({4, 4, 4}), quick).fault == "a tie");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(every_defence)

BOOST_AUTO_TEST_CASE(loses_on_the_flat_boards) {
  for (const auto& [rows, columns] : {std::pair{5, 6}, {6, 5}, {6, 6}, {7, 7}, {8, 8}}) {
    checkVeryHardWins({1, rows, columns, 4}, {.trustsWinInOne = true});
  }
}

// TTT_DEFENCE_PARTS=N walks one part in N, so 1 is the whole proof.
BOOST_AUTO_TEST_CASE(loses_on_4x4x4) {
  const char* wanted = std::getenv("TTT_DEFENCE_PARTS");
  const auto parts =
      static_cast<unsigned>(wanted == nullptr ? 1000 : std::max(1, std::stoi(wanted)));
  checkVeryHardWins({4, 4, 4, 4}, {.trustsWinInOne = true, .trustsSymmetry = true, .parts = parts});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace checker_test
