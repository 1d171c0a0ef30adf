// What is said where an engine cannot prove every value.
#include <random>

#include "oracle/naive_grid.hpp"
#include "support/checks.hpp"
#include "ttt/session/review.hpp"
#include "ttt/session/wording.hpp"

using namespace ttt::session;
using namespace ttt;

namespace {

// Plays 3x3, and knows only the values of moves that end the game within four plies.
class ShortSighted final : public Engine {
  int bestMove(const Position& position, Random /*random*/) override {
    return bestOf(valuesOf(position)).front().cell;
  }

  int chooseMove(const Position& position, Level /*level*/, Random random) override {
    return bestMove(position, random);
  }

  MoveValue valueOf(const Position& position, int cell) override {
    const MoveValue value = exact_->valueOf(position, cell);
    return value.plies <= 4 ? value : MoveValue{.cell = cell, .proof = Proof::None};
  }

  std::unique_ptr<Engine> exact_ = makeEngine({});
};

std::string cellNumber(int cell) { return std::to_string(cell); }

}  // namespace

BOOST_AUTO_TEST_SUITE(unproved)

BOOST_AUTO_TEST_CASE(whatever_is_claimed_from_some_of_the_values_is_true) {
  oracle::Grid grid({3, 3, 3, false});
  ShortSighted engine;
  const Reviewer reviewer(engine, cellNumber);
  std::mt19937 random(39);
  int mistakes = 0;
  int doubts = 0;
  for (int trial = 0; trial < 100; ++trial) {
    Session game({.level = std::nullopt});
    while (!game.position().isOver()) game.play(static_cast<int>(random() % 9));
    for (std::size_t index = 0; index < game.moves().size(); ++index) {
      const Move& move = game.moves()[index];
      const std::string board = move.position.toString();
      BOOST_TEST_INFO_SCOPE(board << ' ' << move.cell);
      const int before = grid.solve(board).value;
      const bool isMistake = before != -grid.solve(oracle::after(board, move.cell)).value;
      const MoveValue best = engine.bestValue(move.position);
      BOOST_TEST((!best.isProved() || best.value == before));
      BOOST_TEST(reviewer.isMistake(move) == (reviewer.canJudge(move) && isMistake));
      if (!reviewer.mayBeMistake(move)) continue;
      const Lesson lesson = reviewer.lessonOf(game.moves(), index);
      std::string words = lesson.text();
      for (const Step& step : reviewer.stepsOf(game.moves(), lesson)) words += step.words;
      ++(lesson.isMistake ? mistakes : doubts);
      BOOST_TEST(lesson.isMistake == reviewer.canJudge(move));
      for (const char* claim : {"turns a", "A best move", "goes wrong"})
        BOOST_TEST(support::contains(words, claim) == lesson.isMistake, words);
      BOOST_TEST((lesson.isMistake || support::contains(words, "not known")), words);
    }
  }
  BOOST_TEST((mistakes > 0 && doubts > 0));
}

BOOST_AUTO_TEST_CASE(a_loss_to_very_hard_has_a_lesson_that_plays_out_the_run_of_threats) {
  for (const Rules& rules : {Rules{6, 6, 4}, Rules::largeCube()}) {
    const auto engine = makeEngine(rules);
    for (const Mark person : {Mark::X, Mark::O}) {
      Session game({rules, Level::VeryHard, person, 1});
      while (!game.position().isOver()) {
        const Level level = game.isComputersTurn() ? Level::VeryHard : Level::Easy;
        const std::vector<int> blocks = membersOf(game.position().threats(opponentOf(person)));
        game.play(blocks.empty() || game.isComputersTurn()
                      ? engine->chooseMove(game.position(), level, game.randomForTurn())
                      : blocks.front());
      }
      BOOST_TEST_INFO_SCOPE(textOf(game.link()));
      const Reviewer reviewer(*engine, cellNumber);
      const Lesson lesson = reviewer.turningPoint(game).value();
      const std::vector<Step> steps = reviewer.stepsOf(game.moves(), lesson);
      BOOST_TEST((lesson.move.position.sideToMove() == person));
      BOOST_REQUIRE(steps.size() >= 5U);
      for (std::size_t number = 1; number < steps.size(); ++number)
        BOOST_TEST((steps[number].position ==
                    steps[number - 1].position.after(steps[number].move.value())));
      BOOST_TEST((steps.back().position.winner() == opponentOf(person)));
      CHECK_CONTAINS(steps[steps.size() - 3].words, "threats, at");
      // The opener wins both games, so no move of O's is a mistake.
      BOOST_TEST((person == Mark::X || !lesson.isMistake));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_lost_game_has_a_lesson_on_its_loss_that_is_no_longer_than_it_says) {
  const auto engine = makeEngine(Rules::largeCube());
  const Reviewer reviewer(*engine, cellNumber);
  for (const Mark person : {Mark::X, Mark::O}) {
    // The person fills the cells in order, but as X starts beside the corner that is known to win.
    Session game({Rules::largeCube(), Level::VeryHard, person, 2});
    if (person == Mark::X) game.play(1);
    while (!game.position().isOver()) {
      game.play(game.isComputersTurn() ? engine->bestMove(game.position(), game.randomForTurn())
                                       : game.position().legalMoves().front());
    }
    const Lesson lesson = reviewer.turningPoint(game).value();
    BOOST_REQUIRE(!lesson.continuation.empty());
    const Position after = lesson.move.position.after(lesson.move.cell);
    const MoveValue win = engine->valueOf(after, lesson.continuation.front());
    BOOST_TEST(std::ssize(lesson.continuation) <= win.plies);
    if (win.plies > 3) CHECK_CONTAINS(lesson.text(), howSoon(win));
  }
}

BOOST_AUTO_TEST_CASE(a_win_from_the_book_is_given_no_length) {
  const Rules rules = Rules::largeCube();
  BOOST_TEST(outcomeOf(rules, makeEngine(rules)->bestValue(Position(rules))) == "a win");
  BOOST_TEST(outcomeOf(rules, {0, 1, 11, Proof::Result}) == "a win within 6 moves");
}

BOOST_AUTO_TEST_SUITE_END()
