#include "layout/table.hpp"
#include "oracle/naive_grid.hpp"
#include "solve/statistics.hpp"
#include "support/checks.hpp"

using namespace ttt;
using namespace ttt::gen;

namespace {

void checkAgainstOracle(const Rules& rules) {
  BOOST_TEST_INFO_SCOPE(rules.describe());
  const Solution solution(rules);
  const Table table = layOut(solution, Layout::Symmetric);
  oracle::Grid grid({rules.rows, rules.columns, rules.inARow, rules.isMisere()});
  int wrong = 0;
  for (const auto& [board, verdict] : grid.all()) {
    const Slot slot = solution.index().slotOf(marksOfPlainText(board).value());
    const bool agrees = solution.isReachable(slot) &&
                        solution.outcome(slot).value == verdict.value &&
                        solution.outcome(slot).plies == verdict.plies &&
                        verdict.allows(table.list.bestMove(slot.marks));
    wrong += agrees ? 0 : 1;
  }
  BOOST_TEST(wrong == 0);
  BOOST_TEST(gatherStatistics(solution).positions == grid.all().size());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(solver)

BOOST_AUTO_TEST_CASE(counts_the_standard_game) {
  const Statistics counted = gatherStatistics(Solution({}));
  const std::vector<std::uint64_t> perPly{1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78};
  BOOST_TEST(counted.perPly == perPly);
  BOOST_TEST(counted.finished == 958U);
  BOOST_TEST(counted.games == 255'168U);
  BOOST_TEST(layOut(Solution({}), Layout::Symmetric).list.records.size() == 627U);
}

BOOST_AUTO_TEST_CASE(solves_the_known_family) {
  struct Known {
    Rules rules;
    std::uint64_t positions;
    std::uint64_t upToSymmetry;
    int result;
    int misereResult;
  };
  for (Known known : {Known{{3, 3, 3}, 5478, 765, 0, 0}, Known{{3, 4, 3}, 111'973, 28'275, 1, -1},
                      Known{{4, 4, 3}, 6'036'001, 756'387, 1, -1},
                      Known{{4, 4, 4}, 9'722'011, 1'217'977, 0, 0}}) {
    const Statistics counted = gatherStatistics(Solution(known.rules));
    BOOST_TEST(counted.positions == known.positions);
    BOOST_TEST(counted.upToSymmetry == known.upToSymmetry);
    BOOST_TEST(counted.start.value == known.result);
    known.rules.ending = Ending::LineLoses;
    const Solution misere(known.rules);
    BOOST_TEST(misere.outcome(misere.index().slotOf({})).value == known.misereResult);
  }
}

// Past 10 cells it leaves out tall boards, whose wide twins are here, but for 3 in a row. It
// also takes only one of the lines that neither side has the marks for, which all give one game.
BOOST_AUTO_TEST_CASE(every_position_of_the_small_rule_sets_agrees_with_minimax) {
  for (int rows = 1; rows <= 12; ++rows) {
    for (int columns = 1; rows * columns <= 12; ++columns) {
      for (int inARow = 1; inARow <= std::max(rows, columns); ++inARow) {
        if (rows * columns > 10 && rows > columns && inARow != 3) continue;
        if (rows * columns > 10 && inARow > 7) continue;
        checkAgainstOracle({rows, columns, inARow});
        checkAgainstOracle({rows, columns, inARow, Ending::LineLoses});
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(verification_catches_a_damaged_table) {
  const Solution solution({});
  for (const Layout layout : {Layout::Sorted, Layout::Symmetric}) {
    Table wrongMove = layOut(solution, layout);
    Table missing = wrongMove;
    Table extra = wrongMove;
    wrongMove.list.records[1].move = 1;
    missing.list.records.pop_back();
    const Record won{1 + 3 + 9 + 2 * 27 + 2 * 81, 8};
    extra.list.records.insert(
        std::ranges::lower_bound(extra.list.records, won.code, {}, &Record::code), won);
    BOOST_CHECK_THROW(verify(wrongMove, solution), std::logic_error);
    BOOST_CHECK_THROW(verify(missing, solution), std::logic_error);
    if (layout == Layout::Sorted) BOOST_CHECK_THROW(verify(extra, solution), std::logic_error);
  }
  Table minimal = layOut(solution, Layout::Minimal);
  minimal.minimal.value().exceptions.pop_back();
  BOOST_CHECK_THROW(verify(minimal, solution), std::logic_error);
}

BOOST_AUTO_TEST_SUITE_END()
