// A program written from the manual of release 1.4. It uses each C++ name that the manual shows.
#include <cstdio>
#include <sstream>
#include <stdexcept>
#include <string_view>
#include <ttt/cube/casual.hpp>
#include <ttt/cube/position.hpp>
#include <ttt/cube/solver.hpp>
#include <ttt/game.hpp>
#include <ttt/grid/solver.hpp>
#include <ttt/position.hpp>
#include <ttt/rules.hpp>
#include <version>
#ifdef __cpp_lib_jthread
#include <stop_token>
#endif

using namespace ttt;
using namespace std::string_view_literals;

namespace {

constexpr TicTacToeBoard kBoard = *Board::parse("X--XXOOO-");
static_assert(std::string_view(kBoard.toString()) == "|X  |\n|XXO|\n|OO |\n");
static_assert(kBoard.text().c_str() == "X--XXOOO-"sv && kBoard.swapped().text() == "O--OOXXX-");
static_assert(kBoard.at(4) == Mark::X && kBoard.sideToMove() == Mark::X && kBoard.code() == 6427);
static_assert(kBoard.after(8).winner() == Mark::X && !kBoard.isTie() && !kBoard.isFinished());
static_assert(kBoard.flaw() == Game{}.evaluate(kBoard).flaw);
static_assert([] {
  Board board;
  board.set(4, Mark::O);
  return board.text() == "----O----";
}());

static_assert(Dictionary{}.getBestMove(kBoard) == 8 && Dictionary{}.find(kBoard)->move == 8);
static_assert(Dictionary{}.find(kBoard.code()) && !Dictionary{}.find(kBoard.after(8)));
static_assert(Dictionary{}.end() - Dictionary{}.begin() == 4520);

constexpr Evaluation kFound = Game{}.evaluate("X..XXOOO.");
static_assert(Game{}.getBestMove("X--XXOOO-") == 8 && Game{}.getBestMove("X") == -1);
static_assert(kFound.status == BoardStatus::Playable && kFound.move == 8);
static_assert(kFound.value == 1 && kFound.plies == 1);
static_assert(Game{}.evaluate("XXXOO----").status == BoardStatus::Finished);
static_assert(Game{}.evaluate("XX-------").status == BoardStatus::Unreachable);
static_assert(Game{}.evaluate("X").status == BoardStatus::Malformed);
static_assert(!std::string_view(explain(Game{}.evaluate("XX-------").flaw, Mark::X)).empty());

constexpr Game kOpenedByO{Mark::O};
constexpr Board kOfO = *Board::parse("OX--OOX-X");
static_assert(kOpenedByO.sideToMove(kOfO) == Mark::O);
static_assert(kOpenedByO.after(kOfO, 3).winner() == Mark::O);
static_assert(kOpenedByO.chooseMove("OX--OOX-X", Level::Hard, 1) == 3);
static_assert(kOpenedByO.chooseMove(Board(), Level::Easy, Random(1)) == 6);
static_assert(kOpenedByO.chooseMove(Board(), Level::VeryHard, Random(1)) == 6);

constexpr auto kAnalysis = kOpenedByO.analyze(kOfO);
static_assert(kAnalysis.toMove == Mark::O && kAnalysis.winner == Mark::Empty);
static_assert(kAnalysis.best[0] == 3 && kAnalysis.moves[1].cell == 3 && kAnalysis.line.empty());

bool always() { return true; }

bool isRefused(const Rules& rules) try {
  grid::checkLimits(rules);
  return false;
} catch (const std::invalid_argument&) {
  return true;
}

void searchGrid(std::ostream& out) {
  const Rules rules{.rows = 5, .columns = 5, .inARow = 4};
  const Position position = Position(rules).after(15);
  grid::Solver solver(rules);
  const MoveValue move = solver.valueOf(position, 0).value_or(MoveValue{});
  const Position late = position.after(0).after(16).after(1).after(17).after(2);
  out << rules.lines().size() << ' ' << rules.symmetries().size() << ' ' << move.value << " in "
      << move.plies << ' ' << solver.valuesOf(late).value_or(std::vector<MoveValue>()).size() << ' '
      << solver.bestMove(late, Random(1)).value_or(99) << ' '
      << solver.valuesOf(position, always).has_value() << (solver.nodes() > 0) << isRefused(rules)
      << isRefused({.rows = 5, .columns = 6, .inARow = 4}) << '\n';
}

void searchCube(std::ostream& out) {
  const auto position =
      cube::Position::parse("XX-OO-X-O----X---O---------").value_or(cube::Position());
  cube::Solver solver(cube::SolverOptions{.memoryBytes = 1 << 24, .threads = 1},
                      cube::Instructions::Plain);
  bool isAnsweredAfterStop = solver.bestMove({}, Random(1), always).has_value();
#ifdef __cpp_lib_jthread
  const std::stop_source source;
  source.request_stop();
  isAnsweredAfterStop = isAnsweredAfterStop || solver.margin({}, source.get_token());
#endif
  out << (position.sideToMove() == Mark::X) << position.after(2).lines(Mark::X) << position.isFull()
      << ' ' << cube::easyMove(position, Random(1)) << ' ' << cube::hardMove(position, Random(1))
      << ' ' << solver.margin(position).value_or(99) << ' '
      << cube::Solver().bestMove(position).value_or(99) << ' ' << isAnsweredAfterStop
      << (solver.instructions() == cube::Instructions::Plain) << '\n';
}

}  // namespace

int main() {
  std::ostringstream out;
  searchGrid(out);
  searchCube(out);
  std::puts(out.str().c_str());
  return out.str() == "28 8 -1 in 12 19 18 0101\n110 2 2 4 26 01\n" ? 0 : 1;
}
