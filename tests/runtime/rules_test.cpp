#include <set>

#include "oracle/naive_cube.hpp"
#include "oracle/naive_grid.hpp"
#include "support/checks.hpp"
#include "ttt/position.hpp"

using namespace ttt;

namespace {

void checkEveryBoard(const Rules& rules) {
  oracle::Grid grid({rules.rows, rules.columns, rules.inARow, rules.isMisere()});
  const auto& reachable = grid.all();
  const Position start(rules);
  int wrong = 0;
  for (const std::string& board : oracle::allBoards(rules.cells())) {
    const std::string shown = rules.first == Mark::X ? board : oracle::swapped(board);
    const Position position = start.with(shown);
    const auto known = reachable.find(board);
    wrong += position.toString() == shown &&
                     (position.flaw() == Flaw::None) == (known != reachable.end())
                 ? 0
                 : 1;
    if (known == reachable.end()) continue;
    const bool isOver = known->second.best.empty();
    const int result = isOver ? known->second.value : 0;
    const Mark mover = position.sideToMove();
    const bool isRight =
        (mover == rules.first) == (oracle::sideToMove(board) == 'X') &&
        position.isOver() == isOver && (position.winner() == mover) == (result > 0) &&
        (position.winner() == opponentOf(mover)) == (result < 0) &&
        position.legalMoves() == (isOver ? std::vector<int>{} : oracle::emptyCells(board));
    wrong += isRight ? 0 : 1;
  }
  BOOST_TEST(wrong == 0, rules.describe());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(rule_sets)

BOOST_AUTO_TEST_CASE(every_small_board_agrees_with_the_oracle_for_either_opener) {
  for (const Rules& rules :
       {Rules{}, Rules{3, 3, 2}, Rules{1, 7, 2}, Rules{4, 2, 3}, Rules{2, 2, 1}}) {
    checkEveryBoard(rules);
    checkEveryBoard({rules.rows, rules.columns, rules.inARow, Ending::LineLoses, 1, Mark::O});
  }
}

BOOST_AUTO_TEST_CASE(symmetries_are_distinct_and_keep_the_lines) {
  for (const auto& [rules, count] :
       {std::pair{Rules{}, 8U}, {{3, 5, 3}, 4U}, {{5, 5, 4}, 8U}, {Rules::cube(), 48U}}) {
    const auto lines = rules.lines();
    const auto symmetries = rules.symmetries();
    BOOST_TEST(std::set(symmetries.begin(), symmetries.end()).size() == count);
    for (const Permutation& source : symmetries) {
      std::vector<Cells> images;
      for (const Cells line : lines) {
        images.push_back(0);
        for (const int cell : membersOf(line)) images.back() |= Cells{1} << source[cell];
      }
      BOOST_TEST(std::ranges::is_permutation(images, lines));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_cube_ends_only_when_full_and_most_lines_wins) {
  std::mt19937 random(4);
  const Position cube(Rules::cube());
  BOOST_TEST(cube.allLines().size() == 49U);
  for (int trial = 0; trial < 100; ++trial) {
    BOOST_TEST(!cube.with(oracle::randomBoard(random, 27, 26)).isOver());
    const std::string board = oracle::randomBoard(random, 27, 27);
    const Position full = cube.with(board);
    const int lead = oracle::countCubeLines(board, 'X') - oracle::countCubeLines(board, 'O');
    BOOST_TEST(full.lines(Mark::X) == oracle::countCubeLines(board, 'X'));
    BOOST_TEST((full.status() == GameStatus::Tie) == (lead == 0));
    BOOST_TEST((full.winner() == Mark::X) == (lead > 0));
    BOOST_TEST((full.winner() == Mark::O) == (lead < 0));
  }
}

BOOST_AUTO_TEST_CASE(what_is_no_game_or_no_board_is_refused) {
  for (const Rules& rules : {Rules{0, 3}, Rules{3, 3, 4}, Rules{5, 13}, Rules{1 << 16, 1 << 16},
                             Rules{}.openedBy(Mark::Empty)}) {
    BOOST_CHECK_THROW(Position{rules}, std::invalid_argument);
  }
  for (const char* board : {"", "X--XXOOO", "X--XXOOO-?", "x--xxooo-"}) {
    BOOST_CHECK_THROW(Position().with(board), std::invalid_argument);
  }
}

BOOST_AUTO_TEST_CASE(any_win_outranks_a_tie_and_a_tie_any_loss) {
  for (int plies = 1; plies <= Rules::kMostCells; ++plies) {
    BOOST_TEST((MoveValue{0, 1, plies}.rank() > MoveValue{0, 1, plies + 1}.rank()));
    BOOST_TEST((MoveValue{0, 1, plies}.rank() > MoveValue{0, 0, 1}.rank()));
    BOOST_TEST((MoveValue{0, -1, plies}.rank() < MoveValue{0, 0, 1}.rank()));
    BOOST_TEST((MoveValue{0, -1, plies}.rank() < MoveValue{0, -1, plies + 1}.rank()));
  }
}

BOOST_AUTO_TEST_SUITE_END()
