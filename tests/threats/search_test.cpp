// The search for threats, against plain searches that share nothing with it but the rules.
#include <algorithm>
#include <bit>
#include <map>
#include <stdexcept>
#include <tuple>

#include "search/tools.hpp"
#include "support/checks.hpp"
#include "threats/positions.hpp"
#include "ttt/grid/solver.hpp"
#include "ttt/threats/solver.hpp"

namespace search_test {

using namespace ttt;
using support::latePosition;
using support::quietPosition;
using support::rounds;
using threats::Solver;

constexpr Rules kCube = Rules::largeCube();
constexpr Rules kSix{6, 6, 4};
constexpr Rules kEight{8, 8, 5};

// Tries every threat in every order.
bool hasRun(const Position& position, int moves) {
  const Mark side = position.sideToMove();
  if (position.threats(side) != 0) return true;
  if (moves == 1) return false;
  Cells cells = 0;
  for (const Cells line : position.allLines()) {
    const bool lacksTwo = std::popcount(line & position.empty()) == 2;
    if (lacksTwo && (line & position.waiter()) == 0) cells |= line & position.empty();
  }
  return std::ranges::any_of(membersOf(cells), [&](int cell) {
    const Position next = position.after(cell);
    return next.threats(opponentOf(side)) == 0 &&
           hasRun(next.after(std::countr_zero(next.threats(side))), moves - 1);
  });
}

// Minimax. A win scores 100 less the plies to it.
int scoreOf(const Position& position, int cell, std::map<std::pair<Cells, Cells>, int>& known) {
  const Position next = position.after(cell);
  if (next.isOver()) return next.winner() == Mark::Empty ? 0 : 99;
  const auto [entry, isNew] = known.try_emplace({next.mover(), next.waiter()}, -100);
  int& best = entry->second;
  for (const int reply : isNew ? next.legalMoves() : std::vector<int>()) {
    best = std::max(best, scoreOf(next, reply, known));
  }
  return best == 0 ? 0 : -best + (best > 0 ? 1 : -1);
}

std::string spell(const std::vector<MoveValue>& moves) {
  std::string text;
  for (const MoveValue& move : moves) {
    text += std::to_string(move.value) + ':' + std::to_string(move.plies) +
            "?~ "[static_cast<int>(move.proof)];
  }
  return text;
}

BOOST_AUTO_TEST_SUITE(runs)

BOOST_AUTO_TEST_CASE(the_shortest_is_found_and_can_be_played_out) {
  Random random(1);
  int longest = 0;
  int without = 0;
  for (const Rules& rules : {kCube, kSix, kEight, Rules{2, 16, 3}}) {
    Solver solver(rules);
    for (int round = 0; round < rounds(100); ++round) {
      Position position = quietPosition(rules, rules.cells() * (4 + round % 5) / 10, random);
      const std::vector<int> run = solver.runOf(position).value();
      const int moves = static_cast<int>(run.size() + 1) / 2;
      BOOST_TEST(!hasRun(position, run.empty() ? 6 : moves - 1), position.toString());
      longest = std::max(longest, moves);
      without += run.empty() ? 1 : 0;
      const Mark side = position.sideToMove();
      for (const int cell : run) {
        const bool blocks = (position.threats(side) >> cell & 1U) != 0;
        const bool isForced = blocks && position.threats(opponentOf(side)) == 0;
        BOOST_REQUIRE(position.isLegal(cell) && (position.sideToMove() == side || isForced));
        position = position.after(cell);
      }
      BOOST_TEST((position.winner() == (run.empty() ? Mark::Empty : side)));
    }
  }
  BOOST_TEST(longest >= 5);
  BOOST_TEST(without > 0);
}

BOOST_AUTO_TEST_CASE(one_of_ten_moves_is_played) {
  const Position position =
      Position(kCube).with("-O------------X--XO-------------XX-----------O--O-X------X--O---");
  BOOST_TEST((hasRun(position, 10) && !hasRun(position, 9)));
  const Position next = position.after(Solver(kCube).bestMove(position).value());
  const Cells threat = next.threats(position.sideToMove());
  BOOST_REQUIRE(threat != 0);
  BOOST_TEST(hasRun(next.after(std::countr_zero(threat)), 9));
}

BOOST_AUTO_TEST_CASE(zones_leave_out_no_defence) {
  Random random(2);
  int threatened = 0;
  for (const Rules& rules : {kCube, kSix, kEight}) {
    threats::Tools tools(rules);
    for (int round = 0; round < rounds(40); ++round) {
      const Position position = quietPosition(rules, rules.cells() * (5 + round % 4) / 10, random);
      const auto found =
          tools.runs.defences({position.mover(), position.waiter(), position.empty()}, {4});
      if (!found) continue;
      ++threatened;
      for (const int cell : position.legalMoves()) {
        BOOST_TEST(hasRun(position.after(cell), 4) == ((found->cells >> cell & 1U) == 0),
                   position.toString() << ' ' << cell);
      }
    }
  }
  BOOST_TEST(threatened >= rounds(20));
}

BOOST_AUTO_TEST_CASE(the_opponents_is_stopped_where_a_move_does) {
  Random random(3);
  int stopped = 0;
  for (const Rules& rules : {kCube, kSix, kEight}) {
    Solver solver(rules);
    for (int round = 0; round < rounds(40); ++round) {
      const Position position = quietPosition(rules, rules.cells() * (5 + round % 4) / 10, random);
      const auto allowsRun = [&](int cell) { return !solver.runOf(position.after(cell))->empty(); };
      const std::vector<int> cells = position.legalMoves();
      const auto losers = std::ranges::count_if(cells, allowsRun);
      if (losers == 0 || losers == std::ssize(cells)) continue;
      ++stopped;
      BOOST_TEST(!allowsRun(solver.bestMove(position).value()), position.toString());
    }
  }
  BOOST_TEST(stopped >= rounds(20));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(proved_values)

BOOST_AUTO_TEST_CASE(agree_with_the_grid_search) {
  Random random(4);
  std::map<Proof, int> seen;
  for (const Rules& rules : {Rules{5, 5, 4}, Rules{4, 6, 4}, Rules{3, 8, 3}, Rules{2, 12, 3}}) {
    Solver solver(rules);
    grid::Solver exact(rules);
    for (int round = 0; round < rounds(72); ++round) {
      const Position position = quietPosition(rules, 9 + round % 12, random);
      const std::vector<MoveValue> moves = solver.valuesOf(position).value();
      const std::vector<MoveValue> truth = exact.valuesOf(position).value();
      BOOST_TEST_CONTEXT(position.toString() << '\n' << spell(moves) << '\n' << spell(truth)) {
        if (moves.size() <= 12) BOOST_TEST(spell(moves) == spell(truth));
        for (std::size_t at = 0; at < moves.size(); ++at) {
          const auto [cell, value, plies, proof] = moves[at];
          ++seen[proof];
          BOOST_TEST((proof == Proof::None ? value == 0 : value == truth[at].value));
          BOOST_TEST((proof != Proof::Result || plies >= truth[at].plies));
          BOOST_TEST((proof != Proof::Exact || plies == truth[at].plies));
          BOOST_TEST((proof == Proof::Exact || truth[at].value == 0 || truth[at].plies > 5));
        }
      }
    }
  }
  BOOST_TEST(seen.size() == 3U);
}

BOOST_AUTO_TEST_CASE(agree_with_minimax_at_the_end_of_a_large_board) {
  Random random(5);
  int endings = 0;
  for (const Rules& rules : {kCube, kEight, kSix, Rules{1, 64, 3}}) {
    Solver solver(rules);
    for (int round = 0; round < rounds(6); ++round) {
      const Position position = latePosition(rules, 7, random);
      if (std::popcount(position.empty()) > 8) continue;
      ++endings;
      std::map<std::pair<Cells, Cells>, int> known;
      const std::vector<MoveValue> moves = solver.valuesOf(position).value();
      for (const MoveValue& move : moves) {
        BOOST_TEST((move.proof == Proof::Exact));
        BOOST_TEST(move.value * (100 - move.plies) == scoreOf(position, move.cell, known));
      }
    }
  }
  BOOST_TEST(endings >= rounds(10));
}

BOOST_AUTO_TEST_CASE(none_is_better_than_the_best_move_and_a_win_is_finished) {
  Random random(6);
  int wins = 0;
  for (const Rules& rules : {kCube, kSix, kEight}) {
    Solver solver(rules);
    for (int round = 0; round < rounds(12); ++round) {
      Position position = quietPosition(rules, rules.cells() * (2 + round % 6) / 9, random);
      const MoveValue best = solver.valueOf(position, solver.bestMove(position).value()).value();
      const std::vector<MoveValue> moves = solver.valuesOf(position).value();
      for (const MoveValue& move : moves) {
        const bool areExact = move.proof == Proof::Exact && best.proof == Proof::Exact;
        BOOST_TEST((areExact ? move.rank() <= best.rank() : move.value <= best.value));
      }
      if (best.value != 1) continue;
      ++wins;
      const Mark side = position.sideToMove();
      while (!position.isOver()) position = position.after(solver.bestMove(position).value());
      BOOST_TEST((position.winner() == side));
    }
  }
  BOOST_TEST(wins >= rounds(5));
}

BOOST_AUTO_TEST_CASE(a_tie_is_claimed_only_where_no_line_can_be_forced) {
  const Position dead = Position({1, 64, 64}).after(0).after(1);
  BOOST_TEST(spell({Solver(dead.rules()).valueOf(dead, 2).value()}) == "0:62 ");
  BOOST_TEST(spell({Solver(kEight).valueOf(Position(kEight), 27).value()}) == "0:0?");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(threat_solver)

BOOST_AUTO_TEST_CASE(answers_depend_on_neither_earlier_calls_nor_the_image) {
  Random random(7);
  for (const Rules& rules : {kCube, kSix}) {
    Solver used(rules);
    for (int round = 0; round < rounds(12); ++round) {
      const Position position = quietPosition(rules, rules.cells() - 5 - round, random);
      const Permutation source = random.pick(rules.symmetries());
      std::string text;
      for (const int cell : source) text += toChar(position.at(cell));
      const Position image = position.with(text);
      const int cell = random.pick(image.legalMoves());

      Solver fresh(rules);
      const std::uint64_t before = used.nodes();
      BOOST_TEST(spell({used.valueOf(image, cell).value()}) ==
                 spell({fresh.valueOf(position, source[cell]).value()}));
      BOOST_TEST(used.nodes() - before == fresh.nodes());
      BOOST_TEST((used.bestMove(position, random) == Solver(rules).bestMove(position, random)));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_stopped_call_gives_nothing_and_does_no_harm) {
  const Position position = Position(kSix).after(0).after(14);
  const std::string whole = spell(Solver(kSix).valuesOf(position).value());
  for (const int polls : {0, 1, 9}) {
    Solver solver(kSix);
    int left = polls;
    BOOST_TEST(!solver.valuesOf(position, [&left] { return left-- == 0; }));
    BOOST_TEST(spell(solver.valuesOf(position).value()) == whole);
  }
}

BOOST_AUTO_TEST_CASE(refuses_what_it_cannot_answer) {
  for (const Rules& rules :
       {Rules::cube(), Rules{6, 6, 4, Ending::LineLoses}, Rules{5, 13, 4}, Rules{6, 6, 7}}) {
    BOOST_CHECK_THROW(Solver{rules}, std::invalid_argument);
  }
  Solver solver(kSix);
  const Position start(kSix);
  BOOST_CHECK_THROW(solver.bestMove(Position(kEight)), std::invalid_argument);
  BOOST_CHECK_THROW(solver.runOf(start.with(Marks{3, 0})), std::invalid_argument);
  for (const int cell : {-1, 0, 36, 64}) {
    BOOST_CHECK_THROW(solver.valueOf(start.after(0), cell), std::invalid_argument);
  }
  const Position won = start.with(Marks{0xF, 0x1C0});
  BOOST_TEST(
      (!solver.bestMove(won) && solver.valuesOf(won)->empty() && solver.runOf(won)->empty()));
}

// The winner, where `first` opens.
Mark play(Solver& solver, Position position, Level first, Level second, Random& random) {
  while (!position.isOver()) {
    const Level level = position.ply() % 2 == 0 ? first : second;
    position = position.after(solver.chooseMove(position, level, Random(random.next())).value());
  }
  return position.winner();
}

BOOST_AUTO_TEST_CASE(plays_every_shape_and_length_of_line) {
  Random random(8);
  const std::vector<std::tuple<Rules, Mark>> results{
      {{1, 1, 1}, Mark::X},       {{8, 8, 1}, Mark::X},      {{8, 8, 2}, Mark::X},
      {{8, 8, 3}, Mark::X},       {{64, 1, 2}, Mark::X},     {{8, 8, 8}, Mark::Empty},
      {{1, 64, 64}, Mark::Empty}, {{2, 32, 5}, Mark::Empty}, {{1, 30, 3}, Mark::Empty}};
  for (const auto& [rules, winner] : results) {
    Solver solver(rules);
    BOOST_TEST((play(solver, Position(rules), Level::VeryHard, Level::VeryHard, random) == winner),
               rules.describe());
  }
}

BOOST_AUTO_TEST_CASE(each_level_beats_the_one_below) {
  Random random(9);
  Solver solver(kSix);
  for (const auto& [high, low] :
       {std::pair{Level::Hard, Level::Easy}, {Level::VeryHard, Level::Hard}}) {
    std::map<Mark, int> opening;
    std::map<Mark, int> replying;
    for (int game = 0; game < 15; ++game) {
      ++opening[play(solver, Position(kSix), high, low, random)];
      ++replying[play(solver, Position(kSix), low, high, random)];
    }
    const int wins = opening[Mark::X] + replying[Mark::O];
    BOOST_TEST(wins > 4 * (opening[Mark::O] + replying[Mark::X]));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace search_test
