// A program written against release 1.1. It uses every public name that 1.1 added.
#include <cstdio>
#include <sstream>
#include <stdexcept>
#include <ttt/analysis.hpp>
#include <ttt/game.hpp>
#include <ttt/grid/solver.hpp>
#include <ttt/play.hpp>
#include <ttt/position.hpp>
#include <ttt/rules.hpp>
#include <type_traits>

using namespace ttt;
using namespace ttt::grid;
using namespace std::string_view_literals;

constexpr Board kBoard = *Board::parse("OX--OOX-X");
static_assert(kBoard.text() == "OX--OOX-X" && kBoard.swapped().text() == "XO--XXO-O");
static_assert(Board::parse("XXXOO----")->isInCompletedLine(2) && !kBoard.isInCompletedLine(2));
static_assert(explain(Flaw::TooManyX, Mark::O) == "X has too many marks, as O moves first"sv);

constexpr Game kGame{Mark::O};
static_assert(kGame.sideToMove(kBoard) == Mark::O && kGame.after(kBoard, 3).winner() == Mark::O);
static_assert(kGame.chooseMove("OX--OOX-X", Level::Hard, 1) == 3);
static_assert(kGame.chooseMove(Board(), Level::Easy, Random(1)) == 6);
static_assert(kGame.chooseMove(Board(), Level::VeryHard, Random(1)) == 6);

constexpr Analysis kFound = kGame.analyze(kBoard);
constexpr CellList<MoveValue> kMoves = kFound.moves;
static_assert(std::is_base_of_v<Evaluation, Analysis> && kFound.toMove == Mark::O);
static_assert(kFound.winner == Mark::Empty && kFound.line.empty() && kFound.best[0] == 3);
static_assert(kMoves.size() == 3 && kMoves.end() - kMoves.begin() == 3);
static_assert(kMoves[1].cell == 3 && kMoves[1].value == 1 && kMoves[1].plies == 1);
static_assert(kMoves[1].result() == 1 && kMoves[1].rank() > kMoves[0].rank());
static_assert(casualMove(kMoves, Level::Easy, Random(0)) == 3);
static_assert(Game{}.analyze("XXXOO----").line.size() == 3);

constexpr Rules kRules{.rows = 3,
                       .columns = 4,
                       .inARow = 3,
                       .ending = Ending::LineWins,
                       .layers = 1,
                       .first = Mark::X};
static_assert(kRules.cells() == 12 && kRules.allCells() == Cells{0xFFF} && kRules != Rules{});
static_assert(!kRules.isMisere() && Rules{3, 3, 3, Ending::LineLoses}.isMisere());
static_assert(Rules::cube().countsLines() && Rules::cube().ending == Ending::MostLines);
static_assert(Rules{}.openedBy(Mark::O).isStandard() && kRules.coordinatesOf(6)[2] == 2);
static_assert(kMostCells == 25 && kMostMisereCells == 16);
static_assert(std::is_same_v<Stop, std::function<bool()>>);

namespace {

constexpr std::string_view kPrinted =
    "3x4|3x4 (rows x columns), 3 in a row wins|14 3 2 101\n"
    "XX--OO------ XX..OO...... 3 48 48 51 4XO4X 3 48 4044 4 8001111\n"
    "XX17100\n"
    "3 8 2 5 00 699\n";

bool isRefused(const Rules& rules) try {
  rules.validate(31);
  checkLimits(rules);
  return false;
} catch (const std::invalid_argument&) {
  return true;
}

void describeRules(std::ostream& out) {
  const Permutation mirror = kRules.symmetries()[1];
  out << kRules.shape() << '|' << kRules.describe() << '|' << kRules.lines().size() << ' '
      << mirror[0] << ' ' << membersOf(6)[1] << ' ' << isPlainText("X.O-") << isRefused(kRules)
      << isRefused({5, 6, 4}) << '\n';
}

void describePosition(const Position& position, std::ostream& out) {
  const Marks marks = position.marks();
  out << position.toString() << ' ' << position.toString('.') << ' ' << marks.x << ' ' << marks.o
      << ' ' << marks.of(Mark::O) << ' ' << marks.taken() << ' ' << marks.ply()
      << toChar(marks.at(0)) << toChar(position.at(4)) << position.ply()
      << toChar(position.sideToMove()) << ' ' << position.mover() << ' ' << position.waiter() << ' '
      << position.empty() << ' ' << position.threats(Mark::X) << ' ' << position.legalMoves().size()
      << position.isLegal(0) << position.isOver() << (position.flaw() == Flaw::None)
      << (position.with(marks) == position) << (position.status() == GameStatus::Playing)
      << (position.rules() == kRules) << '\n';
  const Position won = position.after(2);
  out << toChar(won.winner()) << toChar(won.ownerOf(won.allLines()[0])) << won.lines(Mark::X)
      << won.cellsInLines() << (won.status() == GameStatus::XWon)
      << (won.status() == GameStatus::OWon) << (won.status() == GameStatus::Tie) << '\n';
}

void search(const Position& position, std::ostream& out) {
  Solver first(kRules);
  Solver solver(std::move(first));
  solver = Solver(kRules);
  const Stop always = [] { return true; };
  out << solver.valueOf(position, 6).value_or(MoveValue{}).plies << ' '
      << solver.valuesOf(position).value_or(std::vector<MoveValue>()).size() << ' '
      << solver.bestMove(position).value_or(99) << ' '
      << solver.bestMove(Position(kRules), Random(1), {}).value_or(99) << ' '
      << solver.valueOf(position, 6, always).has_value()
      << solver.valuesOf(position, always).has_value() << ' ' << solver.nodes() << '\n';
}

}  // namespace

int main() {
  const Position position = Position(kRules).with("XX--OO------");
  std::ostringstream out;
  describeRules(out);
  describePosition(position, out);
  search(position, out);
  std::puts(out.str().c_str());
  return out.str() == kPrinted ? 0 : 1;
}
