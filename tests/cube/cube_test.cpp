#include <algorithm>
#include <climits>
#include <set>
#include <thread>

#include "oracle/naive_cube.hpp"
#include "oracle/naive_grid.hpp"
#include "support/checks.hpp"
#include "ttt/cube/bounds.hpp"
#include "ttt/cube/casual.hpp"
#include "ttt/cube/solver.hpp"

using namespace ttt::cube;
using ttt::Random;

namespace {

Position positionOf(const std::string& board) { return Position::parse(board).value(); }

// Every kernel, with and without threads, and the smallest table.
std::vector<Solver> allKindsOfSolver() {
  std::vector<Solver> solvers;
  solvers.emplace_back(SolverOptions{.threads = 1});
  solvers.emplace_back(SolverOptions{.threads = 3}, Instructions::Plain);
  solvers.emplace_back(SolverOptions{.memoryBytes = 0, .threads = 2}, Instructions::Vectors128);
  return solvers;
}

// A late position in which one side has answered nearly every move with the opposite cell.
std::string mostlyMirrored(std::mt19937& random) {
  std::string board(27, '-');
  const char mirrorer = random() % 2 == 0 ? 'X' : 'O';
  int last = 13;
  for (auto marks = 18 + random() % 6; marks > 0; --marks) {
    const std::vector<int> empty = oracle::emptyCells(board);
    const bool mirrors =
        oracle::sideToMove(board) == mirrorer && board[26 - last] == '-' && random() % 12 != 0;
    last = mirrors ? 26 - last : empty[random() % empty.size()];
    board = oracle::after(board, last);
  }
  return board;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(cube)

BOOST_AUTO_TEST_CASE(has_49_lines_and_48_symmetries_that_keep_them) {
  std::set<Cells> expected;
  for (const auto& [a, b, c] : oracle::cubeLines()) expected.insert(bit(a) | bit(b) | bit(c));
  BOOST_TEST(expected.size() == 49U);
  BOOST_TEST((std::set(kLines.begin(), kLines.end()) == expected));
  BOOST_TEST(std::set(kSymmetries.begin(), kSymmetries.end()).size() == 48U);
  for (const auto& image : kSymmetries) {
    std::set<Cells> mapped;
    for (const auto& [a, b, c] : oracle::cubeLines()) {
      mapped.insert(bit(image[a]) | bit(image[b]) | bit(image[c]));
    }
    BOOST_TEST((mapped == expected));
  }
  for (int cell = 0; cell < kCells; ++cell) BOOST_TEST(opposite(bit(cell)) == bit(26 - cell));
}

BOOST_AUTO_TEST_CASE(counts_lines_across_layers) {
  Cells x = 0;
  for (const int cell : {0, 1, 2, 6, 9, 13, 15, 17, 24}) x |= bit(cell);
  BOOST_TEST(linesWithin(x) == 4);
}

BOOST_AUTO_TEST_CASE(refuses_impossible_positions) {
  for (const char* start : {"O", "XX", "Q", "x"}) {
    std::string board = start;
    board.resize(27, '-');
    BOOST_TEST(!Position::parse(board));
  }
  BOOST_TEST(!Position::parse("X"));
  BOOST_TEST(!Position::of(1, 1));
}

BOOST_AUTO_TEST_CASE(late_margins_and_moves_equal_naive_minimax) {
  std::mt19937 random(1);
  auto solvers = allKindsOfSolver();
  for (int trial = 0; trial < 121; ++trial) {
    const std::string board = oracle::randomBoard(random, 27, trial == 0 ? 15 : 17 + trial % 10);
    BOOST_TEST_INFO_SCOPE(board);
    oracle::Cube naive;
    for (Solver& solver : solvers) {
      BOOST_TEST(solver.margin(positionOf(board)).value() == naive.margin(board));
      const int move = solver.bestMove(positionOf(board), Random(trial)).value();
      BOOST_REQUIRE(board[move] == '-');
      BOOST_TEST(-naive.margin(oracle::after(board, move)) == naive.margin(board));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_sample_of_the_reference_values_whatever_the_options) {
  auto solvers = allKindsOfSolver();
  int checked = 0;
  for (const support::CubeCase& known : support::readCubeCases("cube-values.csv")) {
    const Position position = positionOf(known.board);
    if (position.emptyCount() > 19) continue;
    BOOST_TEST_INFO_SCOPE(known.board);
    const int move = solvers[0].bestMove(position, Random(7)).value();
    BOOST_TEST(known.marginAfter[move] == known.margin);
    for (Solver& solver : solvers) {
      BOOST_TEST(solver.margin(position).value() == known.margin);
      BOOST_TEST(solver.bestMove(position, Random(7)).value() == move);
    }
    ++checked;
  }
  BOOST_TEST(checked > 100);
}

BOOST_AUTO_TEST_CASE(finds_the_only_winning_move_of_a_hard_opening) {
  const support::CubeCase known = support::readCubeCases("cube-hard.csv").at(17);
  BOOST_TEST(known.marginAfter[Solver().bestMove(positionOf(known.board)).value()] == known.margin);
  BOOST_TEST(Solver().margin({}).value() == 0);
}

BOOST_AUTO_TEST_CASE(the_gain_bound_never_discards_a_move_that_reaches_the_target) {
  std::mt19937 random(2);
  int tight = 0;
  for (int trial = 0; trial < 200; ++trial) {
    const std::string board = oracle::randomBoard(random, 27, 18 + trial % 9);
    const Position position = positionOf(board);
    oracle::Cube naive;
    for (const int cell : oracle::emptyCells(board)) {
      const int surplus =
          potential(position) + kQuarters * naive.margin(oracle::after(board, cell));
      const int least = leastUsefulGain(surplus, position.emptyCount());
      BOOST_TEST(gain(position, cell) >= least, board << " cell " << cell);
      tight += gain(position, cell) == least ? 1 : 0;
    }
    const int lowest = potential(position) - position.emptyCount() / 2;
    BOOST_TEST(kQuarters * naive.margin(board) >= lowest, board);
  }
  BOOST_TEST(tight > 0);
}

BOOST_AUTO_TEST_CASE(the_pairing_bounds_hold) {
  std::mt19937 random(3);
  int cannotLose = 0;
  int cannotWin = 0;
  for (int trial = 0; trial < 500; ++trial) {
    const std::string board = mostlyMirrored(random);
    if (moverCannotLose(positionOf(board))) {
      BOOST_TEST(oracle::Cube().margin(board) >= 0, board);
      ++cannotLose;
    }
    if (moverCannotWin(positionOf(board))) {
      BOOST_TEST(oracle::Cube().margin(board) <= 0, board);
      ++cannotWin;
    }
  }
  BOOST_TEST(cannotLose > 30);
  BOOST_TEST(cannotWin > 30);
}

BOOST_AUTO_TEST_CASE(among_equal_moves_it_takes_the_greatest_gain) {
  Solver solver;
  int choices = 0;
  for (const support::CubeCase& known : support::readCubeCases("cube-values.csv")) {
    const Position position = positionOf(known.board);
    if (position.emptyCount() > 16) continue;
    const int move = solver.bestMove(position).value();
    for (const int cell : cellsIn(position.empty())) {
      if (known.marginAfter[cell] != known.margin) continue;
      BOOST_TEST(gain(position, cell) <= gain(position, move), known.board);
      choices += gain(position, cell) < gain(position, move) ? 1 : 0;
    }
  }
  BOOST_TEST(choices > 20);
  BOOST_TEST(solver.bestMove({}).value() == kCentre);
}

BOOST_AUTO_TEST_CASE(memory_and_threads_are_clamped_to_what_is_useful) {
  const support::CubeCase known = support::readCubeCases("cube-hard.csv").at(16);
  const auto nodesWith = [&](const SolverOptions& options) {
    Solver solver(options);
    BOOST_TEST(solver.margin(positionOf(known.board)).value() == known.margin);
    return solver.nodes();
  };
  const auto withLeast = nodesWith({.memoryBytes = 2 << 20, .threads = 1});
  const auto withMost = nodesWith({.memoryBytes = 64 << 20, .threads = 1});
  BOOST_TEST(withLeast > withMost);
  BOOST_TEST(nodesWith({.memoryBytes = 0, .threads = 1}) == withLeast);
  BOOST_TEST(nodesWith({.memoryBytes = SIZE_MAX, .threads = 1}) == withMost);
  nodesWith({.threads = UINT_MAX});
}

BOOST_AUTO_TEST_CASE(a_cancelled_search_gives_nothing_and_spoils_nothing) {
  const support::CubeCase known = support::readCubeCases("cube-hard.csv").at(16);
  Solver solver;
  const Position position = positionOf(known.board);
  // Each says stop just once, and only the calling thread may ask.
  for (const int polls : {1, 2, 3, 10, 100, 1000}) {
    int asked = 0;
    bool isOnThisThread = true;
    const ttt::Stop stop = [&, caller = std::this_thread::get_id()] {
      isOnThisThread = isOnThisThread && std::this_thread::get_id() == caller;
      return ++asked % polls == 0;
    };
    BOOST_TEST(!solver.bestMove(position, Random(0), stop));
    BOOST_TEST(!solver.margin(position, stop));
    BOOST_TEST(asked == 2 * polls);
    BOOST_TEST(isOnThisThread);
  }
  int asked = 0;
  const auto throws = [&asked] { return ++asked == 10 ? throw std::runtime_error("") : false; };
  BOOST_CHECK_THROW(solver.margin(position, throws), std::runtime_error);
  BOOST_TEST(solver.margin(position).value() == known.margin);
}

#ifdef __cpp_lib_jthread
BOOST_AUTO_TEST_CASE(a_stop_token_stops_a_search) {
  const std::string board = "XX-OO-X-O-XO-X---O-XO-XO---";
  const Position position = positionOf(board);
  Solver solver;
  std::stop_source source;
  const std::stop_token token = source.get_token();
  BOOST_TEST(solver.margin(position, token).value() == oracle::Cube().margin(board));
  BOOST_TEST(solver.bestMove(position, Random(0), token).has_value());
  source.request_stop();
  BOOST_TEST(!solver.margin(position, token));
  BOOST_TEST(!solver.bestMove(position, Random(0), source.get_token()));
}
#endif

BOOST_AUTO_TEST_CASE(easy_takes_an_obvious_line_but_only_hard_always_blocks) {
  const Position position = positionOf("XX-O---------------------O-");
  for (int seed = 0; seed < 20; ++seed) BOOST_TEST(easyMove(position, Random(seed)) == 2);
  const Position threatened = positionOf("XX-O-----------------------");
  std::set<int> easyReplies;
  for (int seed = 0; seed < 20; ++seed) {
    BOOST_TEST(hardMove(threatened, Random(seed)) == 2);
    easyReplies.insert(easyMove(threatened, Random(seed)));
  }
  BOOST_TEST(easyReplies.size() > 3U);
}

BOOST_AUTO_TEST_CASE(hard_is_exact_within_two_moves_and_fallible_beyond) {
  std::mt19937 random(7);
  int mistakes = 0;
  for (int trial = 0; trial < 200; ++trial) {
    const int emptyCount = 1 + trial % 8;
    const std::string board = oracle::randomBoard(random, 27, 27 - emptyCount);
    oracle::Cube naive;
    const int move = hardMove(positionOf(board), Random(trial));
    const bool isBest = -naive.margin(oracle::after(board, move)) == naive.margin(board);
    BOOST_TEST((isBest || emptyCount > 2), board);
    mistakes += isBest ? 0 : 1;
  }
  BOOST_TEST(mistakes > 0);
}

BOOST_AUTO_TEST_SUITE_END()
