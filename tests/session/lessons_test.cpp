// The lines to show and the steps of a lesson, against the oracles.
#include <random>
#include <set>

#include "oracle/naive_cube.hpp"
#include "oracle/naive_grid.hpp"
#include "support/checks.hpp"
#include "ttt/session/review.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

using namespace ttt::session;
using namespace ttt;

namespace {

// A line's cells, its owner, and how many marks the owner has on it.
using PlainLines = std::multiset<std::tuple<std::vector<int>, char, int>>;

PlainLines plainLines(const std::vector<Line>& lines) {
  PlainLines plain;
  for (const Line& line : lines) {
    plain.emplace(membersOf(line.cells), toChar(line.owner), line.isComplete ? 3 : 2);
  }
  return plain;
}

// The lines on which one of `sides` has so many `marks` and the other none. -1 is any cell.
PlainLines naiveCubeLines(const std::string& board, const std::string& sides, int marks,
                          int through = -1) {
  PlainLines plain;
  for (const auto& line : oracle::cubeLines()) {
    std::vector<int> cells(line.begin(), line.end());
    std::ranges::sort(cells);
    if (through >= 0 && std::ranges::count(cells, through) == 0) continue;
    const std::string text{board[line[0]], board[line[1]], board[line[2]]};
    for (const char side : sides) {
      if (std::ranges::count(text, side) == marks && std::ranges::count(text, '-') == 3 - marks) {
        plain.emplace(cells, side, marks);
      }
    }
  }
  return plain;
}

// The empty cells with which one of `sides` would have a line.
std::vector<int> naiveThreats(const oracle::Grid& grid, const std::string& board,
                              const std::string& sides) {
  std::vector<int> cells = oracle::emptyCells(board);
  std::erase_if(cells, [&](int cell) {
    return std::ranges::none_of(sides, [&](char side) {
      return grid.hasLine(std::string(board).replace(cell, 1, 1, side), side);
    });
  });
  return cells;
}

void checkSteps(oracle::Grid& grid, const Lesson& lesson, const std::vector<Step>& steps) {
  std::string board = lesson.move.position.toString();
  const bool isMisere = lesson.move.position.rules().isMisere();
  for (std::size_t number = 0; number < steps.size(); ++number) {
    const Step& step = steps[number];
    const oracle::Verdict before = grid.solve(board);
    BOOST_TEST(step.best.has_value() == (number == 0));
    BOOST_TEST(before.allows(number == 0 ? step.best.value() : step.move.value()) == (number != 1));
    if (step.move) board = oracle::after(board, *step.move);
    BOOST_TEST(step.position.toString() == board);
    if (grid.solve(board).best.empty()) continue;
    const std::string sides = isMisere ? std::string{oracle::sideToMove(board)} : "XO";
    Cells threats = 0;
    for (const Line& line : step.lines) threats |= line.cells & step.position.empty();
    BOOST_TEST(membersOf(threats) == naiveThreats(grid, board, sides));
  }
  if (grid.solve(board).value == 0) {
    BOOST_TEST(steps.size() == 2U);
    return;
  }
  const Step& last = steps.back();
  BOOST_REQUIRE(grid.solve(board).best.empty() && !last.lines.empty());
  for (const Line& line : last.lines) {
    BOOST_TEST(line.isComplete);
    for (const int cell : membersOf(line.cells)) BOOST_TEST(board[cell] == board[*last.move]);
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(lessons)

BOOST_AUTO_TEST_CASE(each_way_to_point_shows_the_lines_that_the_oracle_finds) {
  std::mt19937 random(23);
  const Position empty(Rules::cube());
  for (int trial = 0; trial < 120; ++trial) {
    const std::string board = oracle::randomBoard(random, 27, std::min(27, 1 + trial / 3));
    BOOST_TEST_INFO_SCOPE(board);
    const Position position = empty.with(board);
    const int last = static_cast<int>(board.find('X'));
    const auto shown = [&](const Pointer& pointer) {
      return plainLines(linesToShow(position, last, pointer));
    };
    const int lead = oracle::countCubeLines(board, 'X') - oracle::countCubeLines(board, 'O');
    const std::string winner = lead == 0 ? "" : std::string{lead > 0 ? 'X' : 'O'};
    BOOST_TEST(
        (shown({}) == (oracle::emptyCells(board).empty() ? naiveCubeLines(board, winner, 3)
                                                         : naiveCubeLines(board, "X", 3, last))));
    BOOST_TEST((shown({.side = Mark::O}) == naiveCubeLines(board, "O", 3)));
    for (int cell = 0; cell < 27; ++cell) {
      BOOST_TEST((shown({cell}) == naiveCubeLines(board, "XO", board[cell] == '-' ? 2 : 3, cell)));
    }
    for (const Line& line : linesOf(position, Mark::X)) {
      BOOST_TEST((shown({.line = line.cells}) == plainLines({line})));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_finished_flat_game_shows_the_line_that_ended_it) {
  for (const Rules& rules : {Rules{}, Rules{3, 3, 3, Ending::LineLoses}}) {
    const Position position = Position(rules).with("XXXOO----");
    const std::vector<Line> top{{0b111U, Mark::X}};
    BOOST_TEST((linesToShow(position, 2) == top && linesToShow(position, 2, {5}) == top));
  }
}

BOOST_AUTO_TEST_CASE(every_mistake_is_found_and_its_steps_are_best_play_to_the_line) {
  std::mt19937 random(24);
  for (const Rules& rules : {Rules{}, Rules{3, 3, 3, Ending::LineLoses}, Rules{2, 5, 3}}) {
    oracle::Grid grid({rules.rows, rules.columns, rules.inARow, rules.isMisere()});
    const auto engine = makeEngine(rules);
    const Reviewer reviewer(*engine, [&](int cell) { return labelOf(rules, cell); });
    for (int trial = 0; trial < 60; ++trial) {
      Session game({rules, std::nullopt});
      while (!game.position().isOver()) game.play(static_cast<int>(random() % rules.cells()));
      for (std::size_t index = 0; index < game.moves().size(); ++index) {
        const Move& move = game.moves()[index];
        const std::string board = move.position.toString();
        BOOST_TEST_INFO_SCOPE(board << ' ' << move.cell);
        const int before = grid.solve(board).value;
        const bool isMistake = before != -grid.solve(oracle::after(board, move.cell)).value;
        BOOST_TEST(reviewer.isMistake(move) == isMistake);
        if (!isMistake) continue;
        const Lesson lesson = reviewer.lessonOf(game.moves(), index);
        checkSteps(grid, lesson, reviewer.stepsOf(game.moves(), lesson));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_steps_use_the_names_and_say_where_they_leave_the_game) {
  Session session({.level = std::nullopt});
  for (const int cell : {0, 4, 8, 2, 6, 3, 7}) session.play(cell);
  const auto engine = makeEngine({});
  const Reviewer reviewer(
      *engine, [](int cell) { return labelOf({}, cell); },
      namesInLessons(session.settings(), {"Ann", "Bo"}));
  const Lesson lesson = reviewer.turningPoint(session).value();
  std::vector<std::string> words;
  for (const Step& step : reviewer.stepsOf(session.moves(), lesson)) words.push_back(step.words);
  const std::vector<std::string> expected{
      "Bo is to move. A best move is B1, but Bo played C1.",
      "Bo goes wrong at C1, which makes a threat at A3.",
      "Ann plays A3, which blocks Bo's threat and makes two threats, at A2 and B3.",
      "Bo plays A2, which blocks Ann's threat and makes a threat at C2. Ann can win at B3.",
      "Ann plays B3, which completes a line, and wins."};
  BOOST_TEST(words == expected, boost::test_tools::per_element());

  CHECK_CONTAINS(reviewer.stepsOf({session.moves().data(), 5}, lesson)[3].words,
                 "The game did not get this far.");
  session.goTo(5);
  session.play(1);
  CHECK_CONTAINS(reviewer.stepsOf(session.moves(), lesson)[3].words,
                 "In the game, the move was B1.");
}

BOOST_AUTO_TEST_CASE(a_cube_lesson_is_best_play_as_far_as_the_lines_that_it_costs) {
  std::mt19937 random(29);
  const auto engine = makeEngine(Rules::cube());
  const Reviewer reviewer(*engine, [](int cell) { return labelOf(Rules::cube(), cell); });
  oracle::Cube cube;
  int shortened = 0;
  for (int lessons = 0; lessons < support::rounds(25);) {
    const Position start =
        Position(Rules::cube()).with(oracle::randomBoard(random, 27, 18 + lessons % 3));
    const std::vector<Move> game{{start, start.legalMoves().front()}};
    if (!reviewer.isMistake(game[0])) continue;
    ++lessons;
    BOOST_TEST_INFO_SCOPE(start.toString());
    const Lesson lesson = reviewer.lessonOf(game, 0);
    const std::vector<Step> steps = reviewer.stepsOf(game, lesson);
    BOOST_REQUIRE(steps.size() > 2U);
    CHECK_CONTAINS(lesson.text(), "play " + labelOf(Rules::cube(), steps[2].move.value()));

    const Mark gainer = opponentOf(start.sideToMove());
    const int margin = cube.margin(steps[1].position.toString());
    for (std::size_t number = 2; number < steps.size(); ++number) {
      const Step& step = steps[number];
      const std::string board = step.position.toString();
      BOOST_TEST(cube.margin(board) == (number % 2 == 0 ? -margin : margin));
      BOOST_TEST((number + 1 == steps.size() ||
                  std::ranges::includes(plainLines(step.lines),
                                        naiveCubeLines(board, "XO", 3, step.move.value()))));
    }
    const Position& last = steps.back().position;
    if (last.isOver()) continue;
    ++shortened;
    BOOST_TEST(last.lines(gainer) - last.lines(start.sideToMove()) >= margin);
    BOOST_TEST(std::ssize(steps.back().lines) == last.lines(gainer) - start.lines(gainer));
  }
  BOOST_TEST(shortened > 0);
}

BOOST_AUTO_TEST_CASE(a_sentence_counts_threats_by_lines_as_the_picture_does) {
  std::mt19937 random(38);
  const auto engine = makeEngine(Rules::cube());
  const Reviewer reviewer(*engine, [](int cell) { return labelOf(Rules::cube(), cell); });
  for (int trial = 0; trial < 100; ++trial) {
    const std::string board = oracle::randomBoard(random, 27, 18);
    const int cell = oracle::emptyCells(board).front();
    const std::string after = oracle::after(board, cell);
    const std::size_t made = naiveCubeLines(after, "X", 2, cell).size();
    const bool hasOthers = naiveCubeLines(after, "X", 2).size() > made;
    std::string words =
        "makes " + spelt(static_cast<int>(made)) + (hasOthers ? " more threats" : " threats");
    if (made < 2) words = hasOthers ? "makes another threat" : "makes a threat";
    const std::string merit = reviewer.meritOf({Position(Rules::cube()).with(board), cell});
    BOOST_TEST(support::contains(merit, words) == (made > 0), board << ' ' << merit);
  }
}

BOOST_AUTO_TEST_CASE(values_are_said_to_be_the_movers) {
  const std::vector<MoveValue> values{{0, 1, 5}};
  CHECK_CONTAINS(keyToValues({}, values, ""), "your moves");
  for (const Rules& rules : {Rules{}, Rules::cube()}) {
    const std::string key = keyToValues(rules, values, "the computer");
    BOOST_TEST((support::contains(key, "the computer") && !support::contains(key, "you")), key);
  }
  CHECK_CONTAINS(keyToValues({}, {{.proof = Proof::None}}, ""), "? is not known");
}

BOOST_AUTO_TEST_CASE(sides_are_x_and_o_unless_two_people_have_two_names) {
  const SideNames marks{"X", "O"};
  BOOST_TEST((namesInLessons({}, {"You", "Computer"}) == marks));
  BOOST_TEST((namesInLessons({.level = std::nullopt}, {"Al", "Al"}) == marks));
  BOOST_TEST((namesInLessons({.level = std::nullopt}, {"", ""}) == marks));
  BOOST_TEST((namesInLessons({.level = std::nullopt}, {"", "Al"}) == SideNames{"X", "Al"}));
}

BOOST_AUTO_TEST_CASE(a_cell_is_found_by_its_label) {
  BOOST_TEST((cellLabelled({}, "b1") == 1 && cellLabelled({}, "A3") == 6));
  BOOST_TEST((cellLabelled({1, 25, 3}, "y1") == 24 && cellLabelled({25, 1, 3}, "a25") == 24));
  BOOST_TEST((cellLabelled({1, 64, 3}, "aa1") == 26 && cellLabelled({1, 64, 3}, "BL1") == 63));
  BOOST_TEST((cellLabelled(Rules::cube(), "b2  ON Layer 3") == 22));
  for (const char* label : {"", "b", "d1", "a0", "a4", "1b", "b1x", "b2 on layer 1"}) {
    BOOST_TEST(!cellLabelled({}, label), label);
  }
  BOOST_TEST((!cellLabelled(Rules::cube(), "b2") && !cellLabelled({25, 1, 3}, "a1 2")));
}

BOOST_AUTO_TEST_SUITE_END()
