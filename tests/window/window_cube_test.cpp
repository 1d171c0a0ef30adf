#include <random>

#include "support/match.hpp"
#include "support/window.hpp"

using namespace ttt;
using namespace ttt::gui;
using support::Application;
using support::cubeFrom;
using support::kMiddleGame;
using support::Player;

namespace {

std::string linesOn(BoardView& board) { return support::textOf(board.stage().highlight().lines); }

// Three cells are in line if they take two equal steps.
bool isLineOf(const Position& position, Mark side, Cells line) {
  const std::vector<int> cells = membersOf(line);
  bool isLine = cells.size() == 3 && (position.marks().of(side) & line) == line;
  for (const int size : {1, 3, 9})
    isLine = isLine && cells[0] / size % 3 + cells[2] / size % 3 == 2 * (cells[1] / size % 3);
  return isLine;
}

struct PaintCounter : QObject {
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    count += event->type() == QEvent::Paint ? 1 : 0;
    return false;
  }
  int count = 0;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(window_cube, *boost::unit_test::fixture<Application>())

BOOST_AUTO_TEST_CASE(a_click_on_a_value_plays_its_cell_through_the_layer_in_front) {
  const Player player(cubeFrom(kMiddleGame));
  BoardView& board = player.board();
  board.stage().setCamera({0, 50});
  const match::Spot spot = board.stage().cube()->spotOf(11);
  const QPoint endOfValue = (toQt(spot.centre) + QPointF(0.7 * spot.radius, 0)).toPoint();
  BOOST_REQUIRE(
      board.stage().cube()->cellAt(fromQt(endOfValue), player.position().marks().taken()) < 9);
  player.press("Values");
  player.waitForSearch();
  QTest::mouseClick(&board, Qt::LeftButton, {}, endOfValue);
  BOOST_TEST(player.scene().lastMove.value_or(-1) == 11);
}

BOOST_AUTO_TEST_CASE(a_value_is_not_covered_by_one_behind_it) {
  BoardView board;
  board.resize(900, 500);
  const auto pictureWithValuesBelow = [&](double pitch, int end) {
    match::View view;
    view.scene.position = Position(Rules::cube());
    for (int cell = 0; cell < end; ++cell) view.scene.values.push_back({.cell = cell});
    board.showView(view);
    board.stage().setCamera({5, pitch});
    return board.grab().toImage();
  };
  for (const double pitch : {54, 57, 60, 63}) {
    const QImage topLayer = pictureWithValuesBelow(pitch, 9);
    const QImage twoLayers = pictureWithValuesBelow(pitch, 18);
    for (int cell = 0; cell < 9; ++cell) {
      const QRect middle(toQt(board.stage().cube()->spotOf(cell).centre).toPoint() - QPoint(3, 3),
                         QSize(7, 7));
      BOOST_TEST((topLayer.copy(middle) == twoLayers.copy(middle)), cell << " at " << pitch);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_drag_or_a_key_turns_the_cube_and_plays_nothing) {
  const Player player({Rules::cube(), std::nullopt});
  BoardView& board = player.board();
  const QPoint start = player.pixelInCube(13);
  const match::Camera before = board.stage().camera();
  QTest::mousePress(&board, Qt::LeftButton, {}, start);
  QTest::mouseMove(&board, start + QPoint(60, 20));
  BOOST_TEST(
      (board.stage().camera().yaw < before.yaw && board.stage().camera().pitch > before.pitch));
  QTest::mouseMove(&board, start);  // Even a drag that ends where it began.
  QTest::mouseRelease(&board, Qt::LeftButton, {}, start);
  Player::type(Qt::Key_Left, Qt::ShiftModifier);
  BOOST_TEST(board.stage().camera().yaw > before.yaw);
  player.press("Reset view");
  BOOST_TEST((board.stage().camera() == before && player.position().ply() == 0));
}

BOOST_AUTO_TEST_CASE(a_small_window_shows_the_cube_or_the_boards_and_a_large_one_both) {
  Player player({{4, 4, 4, Ending::LineWins, 4}, std::nullopt});
  BoardView& board = player.board();
  player.resize({1, 1});
  BOOST_TEST((!board.stage().cube() && board.stage().boards()));
  player.click(63);
  player.press("Cube");
  BOOST_TEST((board.stage().cube() && !board.stage().boards()));
  player.click(40);
  BOOST_TEST((player.position().at(63) == Mark::X && player.position().at(40) == Mark::O));
  BOOST_TEST(player.control("A3 on layer 3: O, the last move")->isVisible());
  const QWidget* otherView = player.control("Flat boards");
  player.resize({1100, 740});
  BOOST_TEST((board.stage().cube() && board.stage().boards() && !otherView->isVisible()));
}

BOOST_AUTO_TEST_CASE(the_lines_on_show_follow_the_pointer) {
  const Player player(cubeFrom(kMiddleGame));
  BoardView& board = player.board();
  BOOST_TEST(linesOn(board) == "");
  player.pointAt(13);
  BOOST_TEST(linesOn(board) == "X 4 13 22?, O 12 13 14?");
  BOOST_TEST(
      player.control("B2 on layer 2: empty, would complete 1 line and block 1 line")->isVisible());
  player.click(13);
  BOOST_TEST(linesOn(board) == "X 4 13 22");
  player.pointAt(25);
  BOOST_TEST(linesOn(board) == "O 24 25 26");

  QWidget* score = player.control("Player 1, X: 2 lines");
  QTest::mouseMove(score, {100, 12});
  BOOST_TEST(linesOn(board) == "X 0 1 2, X 4 13 22");
  QTest::mouseMove(score, {18, score->height() - 14});
  BOOST_TEST(linesOn(board) == "X 0 1 2");
  QTest::mouseMove(player.control("Undo"));
  BOOST_TEST(linesOn(board) == "X 4 13 22");
}

BOOST_AUTO_TEST_CASE(a_line_on_show_is_painted_in_the_cube_and_no_other_is) {
  const Player player(cubeFrom(kMiddleGame));
  player.click(13);
  const auto isBlueBetween = [&](int one, int other) {
    const QPoint between = (player.pixelInCube(one) + 2 * player.pixelInCube(other)) / 3;
    const QColor colour = player.board().grab().toImage().pixelColor(between);
    return colour.blue() > colour.red() + 80;
  };
  BOOST_TEST((isBlueBetween(4, 13) && isBlueBetween(13, 22) && !isBlueBetween(0, 1)));
  player.pointAt(0);
  BOOST_TEST((!isBlueBetween(4, 13) && isBlueBetween(0, 1) && isBlueBetween(1, 2)));
}

BOOST_AUTO_TEST_CASE(the_keyboard_counts_each_sides_lines_and_the_rules_count_the_same) {
  std::mt19937 random(23);
  for (int game = 0; game < support::rounds(4); ++game) {
    std::string marks = std::string(13, 'X') + std::string(13, 'O') + '-';
    std::ranges::shuffle(marks, random);
    const Player player(cubeFrom(marks));
    player.click(static_cast<int>(marks.find('-')));
    const Position& end = player.position();
    const int winnersLines = end.winner() == Mark::Empty ? 0 : end.lines(end.winner());
    BOOST_TEST(std::ssize(player.board().stage().highlight().lines) == winnersLines);
    player.waitForMistakes();
    while (!QApplication::focusWidget()->objectName().startsWith("card")) Player::type(Qt::Key_Tab);
    for (const Mark side : {Mark::X, Mark::O}) {
      const std::vector<session::Line> lines = player.board().stage().highlight().lines;
      BOOST_TEST(std::ssize(lines) == end.lines(side));
      for (const session::Line& line : lines) {
        BOOST_TEST(isLineOf(end, side, line.cells));
        Player::type(Qt::Key_Right);
        BOOST_TEST((player.board().stage().highlight().lines == std::vector{line}));
      }
      Player::type(Qt::Key_Tab);
    }
  }
}

BOOST_AUTO_TEST_CASE(an_idle_window_draws_nothing) {
  const Player player(cubeFrom(kMiddleGame));
  player.press("Hint");
  player.waitForSearch();
  QTest::qWait(50);
  PaintCounter paints;
  qApp->installEventFilter(&paints);
  QTest::qWait(200);
  BOOST_TEST(paints.count == 0);
  player.pointAt(13);
  BOOST_TEST(QTest::qWaitFor([&] { return paints.count > 0; }));
}

BOOST_AUTO_TEST_SUITE_END()
