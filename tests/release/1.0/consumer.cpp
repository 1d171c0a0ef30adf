// A program written against release 1.0. It uses every public name of the installed headers.
#include <algorithm>
#include <cstdio>
#include <sstream>
#include <ttt/board.hpp>
#include <ttt/cube/bounds.hpp>
#include <ttt/cube/casual.hpp>
#include <ttt/cube/geometry.hpp>
#include <ttt/cube/position.hpp>
#include <ttt/cube/solver.hpp>
#include <ttt/dictionary.hpp>
#include <ttt/game.hpp>
#include <ttt/mark.hpp>
#include <ttt/random.hpp>
#include <ttt/table.hpp>
#include <type_traits>

using namespace ttt;
using namespace ttt::cube;
using namespace std::string_view_literals;

static_assert(static_cast<int>(Mark::Empty) == 0 && static_cast<int>(Mark::X) == 1);
static_assert(opponentOf(Mark::X) == Mark::O && toChar(Mark::O) == 'O');
static_assert(toChar(Mark::Empty) == '-' && toChar(Mark::Empty, '.') == '.');
static_assert(flawInCounts(1, 1) == Flaw::None && flawInCounts(2, 0) == Flaw::TooManyX);
static_assert(flawInCounts(0, 1) == Flaw::TooManyO);
static_assert(describe(Flaw::PlayAfterWin) == "play went on after a win"sv);

constexpr TicTacToeBoard kBoard = *Board::parse("X--XXOOO-");
constexpr BoardCode kCode = kBoard.code();
constexpr BoardText kText = kBoard.toString();
static_assert(Board::kSide == 3 && Board::kCells == 9 && Board::kLines[7][1] == 4);
static_assert(kBoard.at(1, 2) == Mark::O && kBoard.at(4) == Mark::X && kBoard.count(Mark::X) == 3);
static_assert(kBoard.sideToMove() == Mark::X && kBoard.after(8).winner() == Mark::X);
static_assert(!kBoard.isTie() && !kBoard.isFinished() && kBoard.flaw() == Flaw::None);
static_assert(kCode == 6427 && kBoard != Board() && Board{} == Board() && !Board::parse("X"));
static_assert(kText == "|X  |\n|XXO|\n|OO |\n" && "|X  |\n|XXO|\n|OO |\n" == kText && kText != "");
static_assert(kText.c_str()[1] == kText.characters[1] && std::string_view(kText).size() == 18);

using Table = table::Table;
static_assert(kTableFormat == 1 && Table::kFormat == 1 && !Table::kMisere);
static_assert(Table::kRows == 3 && Table::kColumns == 3 && Table::kInARow == 3);
static_assert(std::is_same_v<Table::Entry, table::Entry> && Table::kEntries == &table::kEntries[0]);
constexpr table::IndexBlock kBlock = table::kIndex[1];
static_assert(kBlock.before == 9 && kBlock.present == Table::kIndex[1].present);

constexpr Game kGame;
constexpr const BasicDictionary<Table>& kDictionary = kGame.dictionary();
constexpr std::optional<Dictionary::Entry> kEntry = kDictionary.find(kCode);
static_assert(kEntry->code == kCode && kEntry->move == 8 && kEntry->value == 1);
static_assert(kDictionary.find(kBoard)->plies == 1 && !kDictionary.find(kBoard.after(8)));
static_assert(kDictionary.getBestMove(kBoard) == 8 && kGame.getBestMove("X--XXOOO-") == 8);
static_assert(kDictionary.end() - kDictionary.begin() == 4520 && kDictionary.size() == 4520);

constexpr Evaluation kFound = kGame.evaluate(kBoard);
static_assert(kFound.status == BoardStatus::Playable && kFound.flaw == Flaw::None);
static_assert(kFound.move == 8 && kFound.value == 1 && kFound.plies == 1);
static_assert(kGame.evaluate("XXXOO----").status == BoardStatus::Finished);
static_assert(kGame.evaluate("XX-------").status == BoardStatus::Unreachable);
static_assert(kGame.evaluate("X").status == BoardStatus::Malformed);

static_assert(Random(0).next() == 0xE220A8397B1DCDAFU && Random(0).below(100) == 88);
static_assert(Random(0).fork(1).next() != Random(0).fork(2).next());
static_assert(Random(0).pick(std::array{5, 6, 7}) == 7);

constexpr Cells kCorners = bit(0) | bit(26);
static_assert(kCells == 27 && kAllCells == bit(27) - 1 && coordinatesOf(15) == std::array{1, 2, 0});
static_assert(kLines.size() == 49 && kSymmetries.size() == 48 && kSymmetries[7][0] == 26);
static_assert(opposite(bit(0)) == bit(26) && linesWithin(kCorners | bit(kCentre)) == 1);

constexpr Position kCube = *Position::parse("XX-OO-X-O----X---O---------");
static_assert(Position::of(bit(0), 0)->waiter() == bit(0) && Position().empty() == kAllCells);
static_assert(kCube.mover() == kCube.cellsOf(Mark::X) && kCube.sideToMove() == Mark::X);
static_assert(kCube.emptyCount() == 19 && !kCube.isFull());
static_assert(kCube.after(2).lines(Mark::X) == 1 && kCube.after(2).lead() == -1);
static_assert(kQuarters == 4 && potential(Position()) == 0 && gain(Position(), kCentre) == 13);
static_assert(leastUsefulGain(-9, 5) == 7 && !canBePaired(kCorners, 0, 0));
static_assert(moverCannotLose(Position()) && moverCannotWin(Position()));

int main() {
  Board board;
  board.set(4, Mark::O);
  std::vector<int> cells = cellsIn(0xF);
  Random(1).shuffle(cells);
  Solver first(SolverOptions{.memoryBytes = 1 << 24, .threads = 1, .useCpuExtensions = false});
  Solver solver(std::move(first));
  solver = Solver();
  const std::stop_source source;

  std::ostringstream out;
  out << board.toString() << cells[0] << cells[1] << cells[2] << cells[3] << ' '
      << easyMove(kCube, Random(1)) << ' ' << hardMove(kCube, Random(1)) << ' '
      << solver.margin(kCube).value_or(99) << ' ' << solver.bestMove(kCube).value_or(99) << ' '
      << solver.margin(kCube, source.get_token()).value_or(99) << ' '
      << solver.bestMove(kCube, Random(1), source.get_token()).value_or(99);
  std::puts(out.str().c_str());
  return out.str() == "|   |\n| O |\n|   |\n0132 2 2 4 26 4 26" && solver.nodes() > 0 ? 0 : 1;
}
