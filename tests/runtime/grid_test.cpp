#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "oracle/naive_grid.hpp"
#include "search/bounds.hpp"
#include "search/keys.hpp"
#include "search/moves.hpp"
#include "solve/solution.hpp"
#include "support/checks.hpp"
#include "support/grid_cases.hpp"

using namespace ttt;
using namespace ttt::grid;
using support::spell;
using support::spellValues;

namespace {

constexpr Ending kMisere = Ending::LineLoses;
constexpr Rules kFiveByFive{5, 5, 4};

// Long single columns are a third of all rule sets, and the same as single rows.
std::vector<Rules> ruleSetsUpTo(int cells) {
  std::vector<Rules> all = support::allGridRules(cells);
  std::erase_if(all, [](const Rules& rules) { return rules.columns == 1 && rules.rows > 9; });
  return all;
}

oracle::Grid oracleFor(const Rules& rules) {
  return oracle::Grid({rules.rows, rules.columns, rules.inARow, rules.isMisere()});
}

std::string valuesByOracle(oracle::Grid& naive, const Position& position) {
  std::vector<MoveValue> moves;
  for (const int cell : position.legalMoves()) {
    const oracle::Verdict& reply = naive.solve(oracle::after(position.toString(), cell));
    moves.push_back({cell, -reply.value, reply.plies + 1});
  }
  return spell(position, moves);
}

std::string valuesByGenerator(const gen::Solution& solution, const Position& position) {
  std::vector<MoveValue> moves;
  for (const int cell : position.legalMoves()) {
    const auto reply = solution.outcome(solution.index().slotOf(position.after(cell).marks()));
    moves.push_back({cell, -reply.value, reply.plies + 1});
  }
  return spell(position, moves);
}

// Random moves that keep the game going, for as long as there are any.
Position playedAtRandom(Position position, int plies, Random& random) {
  for (; plies > 0; --plies) {
    std::vector<int> cells = position.legalMoves();
    std::erase_if(cells, [&](int cell) { return position.after(cell).isOver(); });
    if (cells.empty()) break;
    position = position.after(random.pick(cells));
  }
  return position;
}

// A Challenge, and what the oracle says to it.
struct Answered {
  Challenge challenge;
  bool attackerWins;
  Cells goodMoves;  // Those with which the mover gets its way.
};

template <class Visit>
void forEachChallenge(const Rules& rules, Visit visit) {
  const Position start(rules);
  oracle::Grid naive = oracleFor(rules);
  for (const auto& [board, verdict] : naive.all()) {
    const std::vector<int> cells = start.with(board).legalMoves();
    for (int plies = 1; plies <= std::ssize(cells); ++plies) {
      const bool attacks = (plies % 2 == 1) != rules.isMisere();
      Cells good = 0;
      for (const int cell : cells) {
        const oracle::Verdict& reply = naive.solve(oracle::after(board, cell));
        const bool attackerWins = reply.value == (attacks ? -1 : 1) && reply.plies < plies;
        good |= attackerWins == attacks ? only(cell) : 0;
      }
      visit(Answered{Challenge(start.with(board), plies), (good != 0) == attacks, good});
    }
  }
}

template <class Call>
std::string refusalOf(Call call) {
  try {
    call();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "no refusal";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(grid)

BOOST_AUTO_TEST_CASE(potential_and_pairing_never_deny_a_win) {
  int lowPotentials = 0;
  int pairingsAlone = 0;
  int wrong = 0;
  for (const Rules& rules : {Rules{}, Rules{1, 10, 3}, Rules{2, 4, 2}, Rules{2, 5, 3}}) {
    forEachChallenge(rules, [&](const Answered& known) {
      const Challenge& asked = known.challenge;
      const bool isLow = potentialIsTooLow(asked.decisive(), asked.moverIsLast());
      const bool isPaired = Pairing::exists(asked.decisive(), asked.empty);
      lowPotentials += isLow && asked.decisive().size() > 1 ? 1 : 0;
      pairingsAlone += isPaired && !isLow ? 1 : 0;
      wrong += (isLow || isPaired) && known.attackerWins ? 1 : 0;
    });
  }
  BOOST_TEST(wrong == 0);
  BOOST_TEST(lowPotentials > 1000);
  BOOST_TEST(pairingsAlone > 1000);
}

BOOST_AUTO_TEST_CASE(dominance_keeps_a_good_move_and_equal_keys_have_equal_answers) {
  for (const Rules& rules : {Rules{}, Rules{2, 4, 2}, Rules{1, 9, 3}, Rules{3, 3, 3, kMisere},
                             Rules{2, 4, 2, kMisere}, Rules{1, 9, 3, kMisere}}) {
    BOOST_TEST_INFO_SCOPE(rules.describe());
    const KeyMaker keys(rules);
    std::map<std::pair<Key, int>, bool> answers;
    std::size_t challenges = 0;
    int narrowed = 0;
    int wrong = 0;
    forEachChallenge(rules, [&](const Answered& known) {
      const Challenge& asked = known.challenge;
      Cells kept = 0;
      for (Moves moves(asked, asked.empty, rules.isMisere()); moves.areLeft();) {
        kept |= only(moves.takeNext());
      }
      narrowed += kept != asked.empty ? 1 : 0;
      wrong += known.goodMoves != 0 && (known.goodMoves & kept) == 0 ? 1 : 0;
      const auto first = answers.try_emplace({keys.keyOf(asked), asked.plies}, known.attackerWins);
      wrong += first.first->second == known.attackerWins ? 0 : 1;
      ++challenges;
    });
    BOOST_TEST(wrong == 0);
    BOOST_TEST(narrowed > 100);
    BOOST_TEST(answers.size() < challenges / rules.symmetries().size() * 2);
  }
}

BOOST_AUTO_TEST_CASE(agrees_with_the_oracle_on_every_position_of_up_to_9_cells) {
  for (const Rules& rules : ruleSetsUpTo(9)) {
    BOOST_TEST_INFO_SCOPE(rules.describe());
    const Position start(rules);
    oracle::Grid naive = oracleFor(rules);
    Solver solver(rules);
    int wrong = 0;
    for (const auto& [board, verdict] : naive.all()) {
      const Position position = start.with(board);
      wrong += spellValues(solver, position) == valuesByOracle(naive, position) ? 0 : 1;
      wrong += verdict.allows(solver.bestMove(position).value_or(-1)) ? 0 : 1;
    }
    BOOST_TEST(wrong == 0);
  }
}

BOOST_AUTO_TEST_CASE(agrees_with_the_oracle_late_in_a_game_of_every_rule_set) {
  Random random(1);
  for (const Rules& rules : ruleSetsUpTo(25)) {
    const Position position = playedAtRandom(Position(rules), rules.cells() - 7, random);
    BOOST_TEST_INFO_SCOPE(rules.describe() << ": " << position.toString());
    if (position.legalMoves().size() > 10) continue;  // Too much for the oracle.
    oracle::Grid naive = oracleFor(rules);
    Solver solver(rules);
    BOOST_TEST(spellValues(solver, position) == valuesByOracle(naive, position));
  }
}

BOOST_AUTO_TEST_CASE(agrees_with_the_generator_on_every_position_of_3x4) {
  for (const Rules& rules : {Rules{3, 4, 3}, Rules{4, 3, 3, kMisere}}) {
    BOOST_TEST_INFO_SCOPE(rules.describe());
    const gen::Solution solution(rules);
    const Position start(rules);
    Solver solver(rules);
    int wrong = 0;
    int positions = 0;
    for (int ply = 0; ply <= rules.cells(); ++ply) {
      solution.forEachPosition(ply, [&](const gen::Slot& slot) {
        const Position position = start.with(slot.marks);
        wrong += spellValues(solver, position) == valuesByGenerator(solution, position) ? 0 : 1;
        ++positions;
      });
    }
    BOOST_TEST(positions == 111'973);
    BOOST_TEST(wrong == 0);
  }
}

BOOST_AUTO_TEST_CASE(agrees_with_the_generator_on_a_sample_of_16_cells) {
  Random random(2);
  for (const Rules& rules : {Rules{4, 4, 3}, Rules{4, 4, 4}, Rules{4, 4, 3, kMisere},
                             Rules{4, 4, 4, kMisere}, Rules{2, 8, 2, kMisere}}) {
    const gen::Solution solution(rules);
    Solver solver(rules);
    for (int sample = 0; sample < 240; ++sample) {
      const Position position = playedAtRandom(Position(rules), sample % 12, random);
      BOOST_TEST_INFO_SCOPE(rules.describe() << ": " << position.toString());
      BOOST_TEST(spellValues(solver, position) == valuesByGenerator(solution, position));
    }
  }
}

BOOST_AUTO_TEST_CASE(gives_the_reference_values_whoever_opened) {
  const auto cases = support::readGridCases("grid-values.csv");
  BOOST_TEST(cases.size() == 236U);
  for (const auto& [position, moves] : cases) {
    BOOST_TEST_INFO_SCOPE(position.rules().describe() << ": " << position.toString());
    Solver solver(position.rules());
    BOOST_TEST(spellValues(solver, position) == moves);
    const Marks swapped{position.marks().o, position.marks().x};
    const Position byO = Position(position.rules().openedBy(Mark::O)).with(swapped);
    BOOST_TEST(spellValues(solver, byO) == moves);
  }
}

// The count changes only if the search does.
BOOST_AUTO_TEST_CASE(gives_the_hard_values_in_a_known_number_of_nodes) {
  std::uint64_t nodes = 0;
  for (const auto& [position, moves] : support::readGridCases("grid-hard.csv")) {
    Solver solver(kFiveByFive);
    BOOST_TEST(spellValues(solver, position) == moves);
    nodes += solver.nodes();
  }
  BOOST_TEST(nodes == 3'329'013U);
}

BOOST_AUTO_TEST_CASE(opens_every_rule_set_in_few_nodes) {
  for (const Rules& rules : ruleSetsUpTo(25)) {
    BOOST_TEST_INFO_SCOPE(rules.describe());
    Solver solver(rules);
    BOOST_TEST(solver.bestMove(Position(rules)).has_value());
    BOOST_TEST(solver.nodes() < 250'000U);
  }
}

BOOST_AUTO_TEST_CASE(chooses_by_gain_and_then_by_seed_alone) {
  const auto choicesIn = [](const Position& position) {
    Solver used(position.rules());
    std::set<int> cells;
    for (int seed = 0; seed < 30; ++seed) {
      const int cell = used.bestMove(position, Random(seed)).value_or(-1);
      BOOST_TEST(Solver(position.rules()).bestMove(position, Random(seed)).value_or(-1) == cell);
      cells.insert(cell);
    }
    return cells;
  };
  // Every move ties in each of these.
  BOOST_TEST((choicesIn(Position()) == std::set{4}));
  BOOST_TEST((choicesIn(Position({1, 6, 3})) == std::set{2, 3}));
  BOOST_TEST((choicesIn(Position({1, 6, 3, kMisere})) == std::set{0, 5}));
}

BOOST_AUTO_TEST_CASE(stops_when_told_and_spoils_nothing) {
  const auto [position, moves] = support::readGridCases("grid-hard.csv").back();
  Solver solver(kFiveByFive);
  const Stop atOnce = [] { return true; };
  BOOST_TEST(!solver.valueOf(position, 0, atOnce));
  BOOST_TEST(!solver.bestMove(position, Random(0), atOnce));
  BOOST_TEST(solver.nodes() == 0U);
  for (int patience = 2; patience < 10; ++patience) {
    int polls = 0;
    BOOST_TEST(!solver.valuesOf(position, [&] { return ++polls == patience; }));
    BOOST_TEST(polls == patience);
  }
  BOOST_TEST(spellValues(solver, position) == moves);
  const MoveValue move = solver.valueOf(position, 6, [] { return false; }).value_or(MoveValue());
  BOOST_TEST((move.cell == 6 && move.value == -1 && move.plies == 8));
}

BOOST_AUTO_TEST_CASE(refuses_rules_past_its_limits) {
  const auto refusalFor = [](const Rules& rules) { return refusalOf([&] { Solver{rules}; }); };
  CHECK_CONTAINS(refusalFor({2, 13, 3}), "25 cells");
  CHECK_CONTAINS(refusalFor({65536, 65536, 3}), "25 cells");
  CHECK_CONTAINS(refusalFor({0, 3, 3}), "25 cells");
  CHECK_CONTAINS(refusalFor({1, 17, 3, kMisere}), "16 cells");
  CHECK_CONTAINS(refusalFor({6, 6, 3, kMisere}), "16 cells");
  CHECK_CONTAINS(refusalFor({3, 3, 4}), "fits nowhere");
  CHECK_CONTAINS(refusalFor({3, 3, 3, Ending::MostLines}), "flat");
  CHECK_CONTAINS(refusalFor({2, 2, 2, Ending::LineWins, 2}), "flat");
}

BOOST_AUTO_TEST_CASE(refuses_what_is_no_move_of_its_game) {
  Solver solver({});
  const Position start;
  CHECK_CONTAINS(refusalOf([&] { solver.valuesOf(Position({3, 3, 3, kMisere})); }), "other rules");
  CHECK_CONTAINS(refusalOf([&] { solver.bestMove(start.with("XX-------")); }), "no game");
  for (const int cell : {-1, 4, 9, 99}) {
    CHECK_CONTAINS(refusalOf([&] { solver.valueOf(start.after(4), cell); }), "cannot be played");
  }
  const Position won = start.with("XXXOO----");
  CHECK_CONTAINS(refusalOf([&] { solver.valueOf(won, 8); }), "cannot be played");
  BOOST_TEST(solver.valuesOf(won).value_or(std::vector<MoveValue>(1)).empty());
}

BOOST_AUTO_TEST_SUITE_END()
