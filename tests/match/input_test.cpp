// The stage, as the mouse, fingers and keys work it.
#include "ttt/match/input.hpp"

#include "support/match.hpp"
#include "ttt/games.hpp"
#include "ttt/match/help.hpp"

using namespace ttt;
using namespace ttt::match;
using support::cubeFrom;
using support::Do;
using support::kMiddleGame;

namespace {

using Happen = InputEvent::Kind;

constexpr Rules kLargeCube{4, 4, 4, Ending::LineWins, 4};
constexpr Rect kLaptop{0, 0, 830, 540};
constexpr Rect kPhone{0, 0, 360, 330};  // What a screen of 360x560 leaves for the stage.
const Target kOnStage{Target::Kind::Stage};
const Target kScoreOfX{.kind = Target::Kind::Score, .score = {Mark::X}};

session::Settings forTwo(const Rules& rules) { return {.rules = rules, .level = std::nullopt}; }

// A front end, and the hand that works it.
struct Hand {
  explicit Hand(const session::Settings& settings, const Rect& area = kLaptop) : game(settings) {
    stage.setScene(game.view.scene);
    stage.resize(area, 1);
  }

  void apply(Do kind, int number = 0, const std::string& text = {}) {
    game.apply(kind, number, text);
    stage.setScene(game.view.scene);
  }

  Reaction send(Happen kind, const Target& target, Point pixel = {}, const std::string& key = {}) {
    Reaction reaction = input.take({kind, target, pixel, time, isFinger, key});
    if (reaction.command) apply(reaction.command->kind, reaction.command->number);
    return reaction;
  }

  // As a browser sends it. Gives whether the click reaches what it fell on.
  bool tap(const Target& target, Point pixel = {}, double pause = 1000, double hold = 50) {
    time += pause;
    send(Happen::Press, target, pixel);
    time += hold;
    send(Happen::Release, target, pixel);
    return !send(Happen::Click, target, pixel).isUsed;
  }

  Reaction type(const std::string& key, const Target& target = kOnStage) {
    return send(Happen::Key, target, {}, key);
  }

  Point onBoards(int cell) const { return stage.boards().value().centre(cell); }
  Point inCube(int cell) const { return stage.cube().value().spotOf(cell).centre; }
  std::string lines() const { return support::textOf(stage.highlight().lines); }
  int ply() const { return game.position().ply(); }

  support::Sitting game;
  Stage stage;
  RawInput input{stage};
  double time = 0;
  bool isFinger = false;
};

std::vector<Label> labelsIn(const Picture& picture) {
  std::vector<Label> labels;
  for (const Shape& shape : picture) {
    if (const auto* label = std::get_if<Label>(&shape)) labels.push_back(*label);
  }
  return labels;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(input)

BOOST_AUTO_TEST_CASE(a_click_plays_its_own_cell_in_either_view_at_any_size) {
  for (const Rules& rules : {Rules{}, Rules{3, 7, 4}, Rules{8, 8, 5}, Rules::cube(), kLargeCube}) {
    for (const Rect& area : {kPhone, kLaptop, Rect{0, 0, 1900, 300}, Rect{0, 0, 400, 1400}}) {
      Stage stage;
      stage.setScene({.position = Position(rules)});
      stage.resize(area, 1);
      const auto playedAt = [&](const Point& pixel) {
        RawInput input(stage);
        input.take({Happen::Press, kOnStage, pixel});
        const Reaction reaction = input.take({Happen::Release, kOnStage, pixel});
        return reaction.command && area.contains(pixel) ? reaction.command->number : -1;
      };
      for (int cell = 0; cell < rules.cells(); ++cell) {
        const Rect square = stage.placeOf(cell);
        BOOST_REQUIRE(playedAt(square.at(0.05, 0.05)) == cell &&
                      playedAt(square.at(0.95, 0.95)) == cell);
      }
      BOOST_TEST(playedAt(area.at(0, 1)) == -1);
      stage.changeView();
      for (int cell = 0; rules.hasLayers() && cell < rules.cells(); ++cell)
        BOOST_REQUIRE(playedAt(stage.cube().value().spotOf(cell).centre) == cell);
    }
  }
}

BOOST_AUTO_TEST_CASE(on_a_phone_every_game_has_cells_of_36_pixels_and_one_tap_to_its_cube) {
  for (const games::Game& game : games::table()) {
    Hand hand(forTwo(game.rules), kPhone);
    BOOST_TEST(hand.stage.placeOf(0).width >= 36, game.name);
    BOOST_TEST(hand.stage.otherView() == (game.rules == kLargeCube ? "Cube" : ""));
    hand.stage.changeView();
    BOOST_TEST(hand.stage.cube().has_value() == game.rules.hasLayers());
    hand.stage.resize(kLaptop, 1);
    BOOST_TEST(hand.stage.otherView() == "");
  }
}

BOOST_AUTO_TEST_CASE(a_drag_a_hold_or_a_pinch_plays_nothing) {
  Hand hand(forTwo(Rules::cube()));
  const Point start = hand.inCube(13);
  const Camera before = hand.stage.camera();
  hand.send(Happen::Press, kOnStage, start);
  hand.send(Happen::Move, kOnStage, start + Point{60, 20});
  BOOST_TEST((hand.stage.camera().yaw < before.yaw && hand.stage.camera().pitch > before.pitch));
  hand.send(Happen::Move, kOnStage, start);
  hand.send(Happen::Release, kOnStage, start);
  hand.send(Happen::Click, kOnStage, start);

  hand.isFinger = true;
  hand.tap(kOnStage, hand.onBoards(3), 1000, 600);
  BOOST_TEST(hand.stage.legend() == "A2 on layer 1.");
  hand.send(Happen::Press, kOnStage, hand.onBoards(5));
  hand.send(Happen::Cancel, {});
  hand.send(Happen::Release, kOnStage, hand.onBoards(5));
  BOOST_TEST(hand.ply() == 0);
}

BOOST_AUTO_TEST_CASE(a_first_tap_in_the_cube_only_chooses) {
  Hand hand(forTwo(Rules::cube()), kPhone);
  hand.isFinger = true;
  hand.tap(kOnStage, hand.inCube(4));
  hand.tap(kOnStage, hand.inCube(13));
  BOOST_TEST(hand.stage.legend() == "B2 on layer 2. Tap again to play.");
  BOOST_TEST(hand.ply() == 0);
  hand.tap(kOnStage, hand.inCube(13), 100);
  hand.tap(kOnStage, hand.onBoards(0));
  hand.tap(kOnStage, hand.inCube(1));
  BOOST_TEST(hand.game.board() == "O------------X-------------");
}

BOOST_AUTO_TEST_CASE(the_second_half_of_a_double_click_works_nothing_new) {
  Hand hand(forTwo({}));
  const Point pixel = hand.onBoards(4);
  BOOST_TEST(hand.tap({.name = "Done", .isInSheet = true}, pixel));
  for (int tap = 0; tap < 3; ++tap) hand.tap(kOnStage, pixel + Point{3, 3}, 200);
  BOOST_TEST(hand.ply() == 0);
  hand.tap(kOnStage, pixel);
  BOOST_TEST((hand.ply() == 1 && !hand.tap({.name = "Back to the mistake"}, pixel, 200)));

  BOOST_TEST((hand.tap({.name = "Play again"}) && !hand.tap({.name = "New game"}, {}, 200)));
  BOOST_TEST((hand.tap({.name = "Next"}) && hand.tap({.name = "Next"}, {}, 200)));

  const Point border = hand.stage.placeOf(0).at(1, 0.5);
  hand.tap(kOnStage, border - Point{2, 0});
  hand.tap(kOnStage, border + Point{2, 0}, 200);
  hand.tap(kOnStage, hand.onBoards(8), 10);
  BOOST_TEST(hand.game.board() == "O---X---X");
}

BOOST_AUTO_TEST_CASE(the_key_that_worked_a_control_does_not_go_on_to_play) {
  Hand hand(forTwo({}));
  hand.type("Enter", {.name = "Next"});
  hand.send(Happen::Focus, {Target::Kind::Stage, 4});
  for (const char* key : {"Enter", "Enter", "Space"}) hand.type(key);
  hand.type("Left");
  hand.send(Happen::HeldKey, kOnStage, {}, "Enter");
  BOOST_TEST(hand.ply() == 0);
  hand.type("Enter");
  BOOST_TEST(hand.game.board() == "---X-----");
}

BOOST_AUTO_TEST_CASE(keys_do_nothing_behind_a_sheet_in_a_field_or_on_a_closed_list) {
  Hand hand(forTwo({}));
  hand.type("Space");
  BOOST_TEST(!hand.type("Ctrl+Z", {.isInSheet = true}).isUsed);
  BOOST_TEST(!hand.type("Ctrl+Z", {Target::Kind::Text}).isUsed);
  for (const char* key : {"Up", "End", "E"}) {
    const Reaction reaction = hand.type(key, {Target::Kind::List});
    BOOST_TEST((reaction.isUsed && reaction.opensList));
  }
  BOOST_TEST(hand.ply() == 1);
  hand.type("Ctrl+Z", {});
  BOOST_TEST(hand.ply() == 0);
}

BOOST_AUTO_TEST_CASE(the_keyboard_wins_through_the_large_cube) {
  Hand hand(forTwo(kLargeCube), kPhone);
  for (int presses = 0; presses < 3; ++presses) {
    for (const char* key : {"PageUp", "Left"}) hand.type(key);
  }
  for (int presses = 0; presses < 3; ++presses) hand.type("Up");
  for (int layer = 0; layer < 3; ++layer) {
    for (const char* key : {"Enter", "Right", "Enter", "Down", "PageDown"}) hand.type(key);
  }
  BOOST_TEST(hand.stage.legend() == "Last move: D3 on layer 3.");
  hand.type("Enter");
  BOOST_TEST(hand.lines() == "X 0 21 42 63");
  BOOST_TEST(hand.stage.legend() == "X has a line from A1 on layer 1 to D4 on layer 4.");
}

BOOST_AUTO_TEST_CASE(the_lines_on_show_follow_the_pointer) {
  Hand hand(cubeFrom(kMiddleGame));
  hand.send(Happen::Move, kOnStage, hand.inCube(13));
  BOOST_TEST(hand.lines() == "X 4 13 22?, O 12 13 14?");
  BOOST_TEST(hand.stage.legend() == "B2 on layer 2 would complete 1 line and block 1 line.");
  hand.tap(kOnStage, hand.inCube(13));
  BOOST_TEST(hand.lines() == "X 4 13 22");
  hand.send(Happen::Move, kOnStage, hand.onBoards(25));
  BOOST_TEST(hand.lines() == "O 24 25 26");

  hand.apply(Do::Open, 0, "game=cube&level=hard&moves=0-3-13-4-26-5");
  BOOST_TEST(hand.lines() == "X 0 13 26, O 3 4 5");
  BOOST_TEST(hand.stage.legend() == "New: 1 line for X, and 1 line for O.");
}

BOOST_AUTO_TEST_CASE(clicks_and_arrows_count_a_score_and_the_mouse_leaves_the_pick_alone) {
  Hand hand(cubeFrom(kMiddleGame));
  hand.apply(Do::Play, 13);
  for (const char* lines : {"X 0 1 2, X 4 13 22", "X 0 1 2", "X 4 13 22"}) {
    hand.tap(kScoreOfX, {}, 100);
    hand.send(Happen::Move, kScoreOfX, {1, 0});
    BOOST_TEST(hand.lines() == lines);
  }
  BOOST_TEST(hand.type("Left", kScoreOfX).announcement ==
             "Line 1 of 2. From A1 on layer 1 to C1 on layer 1.");
  hand.send(Happen::Move, {.kind = Target::Kind::Score, .score = {Mark::O}});
  BOOST_TEST(hand.lines() == "O 24 25 26");
  hand.send(Happen::Move, {});
  BOOST_TEST(hand.lines() == "X 0 1 2");
  for (int presses = 0; presses < 3; ++presses) hand.type("Right", kScoreOfX);
  BOOST_TEST(hand.stage.pick().line == 1);
  hand.tap(kScoreOfX);
  BOOST_TEST((hand.stage.pick() == Pick{}));
}

BOOST_AUTO_TEST_CASE(a_value_claims_only_what_is_proved) {
  const auto shown = [](const std::vector<MoveValue>& values) {
    Stage stage;
    stage.setScene({.position = Position().with("XOXXOO---"), .values = values});
    stage.resize({0, 0, 150, 150}, 1);
    std::string text;
    for (const Label& label : labelsIn(stage.boardsPicture({kWhite, kBlack})))
      text += label.text + (label.isBold ? "* " : " ");
    return text;
  };
  const MoveValue unknown{.cell = 6, .proof = Proof::None};
  BOOST_TEST(shown({unknown, {7, 0, 3}, {8, -1, 2}}) == "? T L1 1 2 3 A B C ");
  BOOST_TEST(shown({unknown, {7, 0, 3}, {8, 1, 3, Proof::Result}}) == "? T W* 1 2 3 A B C ");
}

BOOST_AUTO_TEST_CASE(the_letters_and_numbers_grow_with_the_text) {
  Hand hand(forTwo(kLargeCube));
  const Theme theme(kWhite, kBlack);
  for (const auto picture : {&Stage::boardsPicture, &Stage::cubePicture}) {
    hand.stage.resize({0, 0, 1400, 700}, 1);
    const double usual = labelsIn((hand.stage.*picture)(theme)).at(0).height;
    hand.stage.resize({0, 0, 1400, 700}, 1.5);
    BOOST_TEST(labelsIn((hand.stage.*picture)(theme)).at(0).height > 1.3 * usual);
  }
}

BOOST_AUTO_TEST_CASE(help_starts_with_the_game_on_show_and_says_what_a_line_is) {
  CHECK_CONTAINS(helpFor({8, 8, 5}).game.text, "A line is five");
  const Help help = helpFor(kLargeCube);
  BOOST_TEST((help.game.title == "4x4x4" && help.lines.size() == 4U));
  for (const LineKind& kind : help.lines) BOOST_TEST(kind.example.lines(Mark::X) == 1);
}

BOOST_AUTO_TEST_SUITE_END()
