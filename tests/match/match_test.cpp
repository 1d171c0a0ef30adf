#include "support/match.hpp"

#include "ttt/games.hpp"

using namespace ttt;
using support::Do;
using support::Sitting;

BOOST_AUTO_TEST_SUITE(matches)

BOOST_AUTO_TEST_CASE(the_scoreboard_follows_whole_classic_games) {
  Sitting game({.seed = 1});
  BOOST_TEST(game.view.status == "Your turn");
  game.playFirstFreeCellsToTheEnd();
  BOOST_TEST((game.view.status == "Computer wins" && game.score() == "0 1 0"));
  BOOST_TEST((game.view.newGame.words == "Play again" && game.view.tally[1].label == "loss"));
  game.apply(Do::NewGame);
  while (!game.position().isOver()) {
    game.apply(Do::Hint);
    game.apply(Do::Play, game.view.scene.hint.value());
  }
  BOOST_TEST((game.view.status == "It is a tie" && game.score() == "0 1 1"));
}

BOOST_AUTO_TEST_CASE(each_game_has_its_score_and_the_opener_may_alternate) {
  Sitting game({.seed = 1, .alternates = true});
  game.playFirstFreeCellsToTheEnd();
  for (int presses = 0; presses < 2; ++presses) {
    game.apply(Do::NewGame);
    BOOST_TEST((game.position().ply() == 1 && game.position().sideToMove() == Mark::X));
  }
  game.apply(Do::ChooseGame, 2);
  BOOST_TEST((game.score() == "0 0 0" && game.position().rules() == Rules{4, 4, 4}));
  game.apply(Do::ChooseGame, 0);
  BOOST_TEST(game.score() == "0 1 0");
}

BOOST_AUTO_TEST_CASE(a_given_start_stays_on_offer) {
  const Position start = Position({3, 4, 3, Ending::LineLoses, 1, Mark::O}).with("--O---------");
  Sitting game({.rules = start.rules(), .from = start.marks()});
  game.play({0});
  game.apply(Do::NewGame);
  BOOST_TEST((game.position() == start && !game.view.choices[3].isEnabled));
  game.apply(Do::ChooseGame, 0);
  BOOST_TEST((game.position() == Position()));
  BOOST_TEST(game.view.choices[0].options.back() == "3×4, three lose, your start");
  game.apply(Do::ChooseGame, static_cast<int>(games::table().size()));
  BOOST_TEST((game.position() == start));
}

BOOST_AUTO_TEST_CASE(a_command_that_makes_no_sense_changes_nothing) {
  Sitting game({});
  game.match.apply({Do::Play, 4});
  const std::string before = game.match.save({}).text;
  for (const Do kind : {Do::Play, Do::Hint, Do::Redo, Do::PlayOn, Do::StartLesson, Do::Next,
                        Do::TryAgain, Do::BackToGame, Do::RemoveGame, Do::ClearScores})
    game.match.apply({kind, 0});
  for (const Do kind : {Do::ChooseGame, Do::ChooseOpponent, Do::ChooseMark, Do::ChooseFirst}) {
    for (const int option : {-1, 99}) game.match.apply({kind, option});
  }
  BOOST_TEST((game.match.save({}).text == before && game.match.view().status == "Thinking…"));
  game.answerAll();
  game.play({4, -1, 9});
  BOOST_TEST((game.position().ply() == 2 && !game.view.scene.hint));
}

BOOST_AUTO_TEST_CASE(move_values_are_those_of_the_position_on_show) {
  Sitting game({.level = std::nullopt});
  game.apply(Do::ToggleValues);
  game.play({0, 3, 1, 4, 6, 8});
  std::vector<int> found;
  for (const MoveValue& move : game.view.scene.values)
    found.insert(found.end(), {move.cell, move.value, move.plies});
  BOOST_TEST(found == (std::vector{2, 1, 1, 5, 0, 3, 7, -1, 2}));
  BOOST_TEST(game.view.cells[7] == "B3: empty, a loss in 1 move");
  game.match.apply({Do::Hint});
  BOOST_TEST((game.match.view().isThinking && game.match.view().scene.values.size() == 3));
  game.apply(Do::ToggleValues);
  BOOST_TEST(game.view.scene.values.empty());
}

BOOST_AUTO_TEST_CASE(values_are_shown_only_on_a_persons_turn) {
  Sitting game({.seed = 3});
  game.apply(Do::ToggleValues);
  CHECK_CONTAINS(game.caption(), "in so many of your moves");
  game.play({1, 3, 8});
  game.apply(Do::GoTo, 1);
  BOOST_TEST(game.view.scene.values.empty());
  CHECK_CONTAINS(game.caption(), "on your own turns");
}

BOOST_AUTO_TEST_CASE(a_whole_piece_of_advice_is_one_question) {
  Sitting game({.seed = 3});
  game.play({1, 3, 8});
  game.match.apply({Do::StartLesson});
  const std::string question = game.match.question().text;
  BOOST_TEST(question == "steps 4 ttt.html#v=2&level=very-hard&seed=3&moves=1-4-3-2-8-6&end");
  const std::string answer = Sitting::answerTo(question);
  game.match.answer("steps 0 ttt.html#seed=3", answer);
  BOOST_TEST(game.match.view().isThinking);
  game.match.answer(question, answer);
  BOOST_TEST(
      (game.match.view().status.starts_with("Step 1 of") && game.match.question().pause == 0));
}

BOOST_AUTO_TEST_CASE(a_lesson_is_offered_and_goes_a_step_at_a_time) {
  Sitting game({.level = std::nullopt});
  game.apply(Do::SetName, 0, "Ann");
  game.play({0, 4, 8, 2, 6, 3, 7});
  CHECK_CONTAINS(game.caption(), "Move 4, O at C1, turns a tie into a loss");
  BOOST_TEST((game.view.cells[2] == "C1: O, the mistake" && !game.view.scene.bestMove));
  BOOST_TEST((game.view.moves[4].isMistake && !game.view.moves[2].isMistake));

  game.press("Back to the mistake");
  BOOST_TEST((game.board() == "X---O---X" && !game.view.previous.isEnabled));
  BOOST_TEST((game.view.status == "Step 1 of 5" && game.view.cells[1] == "B1: empty, a best move"));
  CHECK_CONTAINS(game.caption(), "? is the mistake, and ! a best move.");
  game.play({2});
  BOOST_TEST(game.view.status == "Step 2 of 5");
  game.apply(Do::Next);
  CHECK_CONTAINS(game.caption(), "Ann plays A3, which blocks O's threat and makes two threats");
  BOOST_TEST(support::textOf(game.view.scene.lines) == "X 0 3 6?, X 6 7 8?");
  game.play({1});
  BOOST_TEST((game.board() == "X-O-O-X-X" && game.view.status == "Step 3 of 5"));
  CHECK_CONTAINS(game.caption(), "Try a better move");

  for (int presses = 0; presses < 3; ++presses) game.apply(Do::Next);
  BOOST_TEST(support::textOf(game.view.scene.lines) == "X 6 7 8");
  BOOST_TEST((game.score() == "1 0 0" && !game.view.next.isEnabled));
  for (int presses = 0; presses < 5; ++presses) game.apply(Do::Previous);
  game.play({1});
  BOOST_TEST((game.board() == "XO--O---X" && game.games() == "Ann’s turn*, Ann wins!"));
}

BOOST_AUTO_TEST_CASE(every_step_offers_a_try_that_leads_back_to_it) {
  Sitting game({.seed = 3});
  game.play({1, 3, 8});
  game.press("Back to the mistake");
  const std::string beforeMistake = game.board();
  const int better = game.view.scene.bestMove.value();
  for (bool hasNext = true; hasNext; game.apply(Do::Next)) {
    const std::string step = game.view.status;
    game.press("Try a better move");
    game.play({better});
    BOOST_TEST((game.position().at(better) == Mark::X));
    game.apply(Do::Undo);
    BOOST_TEST((game.board() == beforeMistake && !game.view.scene.mistake));
    game.press("Back to the lesson");
    BOOST_TEST(game.view.status == step);
    hasNext = game.view.next.isEnabled;
  }
  BOOST_TEST((game.score() == "0 1 0" && game.games() == "Computer wins*, Your turn"));
}

BOOST_AUTO_TEST_CASE(a_caption_fits_a_phone_all_through_a_lesson_in_the_cube) {
  Sitting game(support::cubeFrom(support::kMiddleGame));
  game.playFirstFreeCellsToTheEnd();
  BOOST_TEST(game.caption().size() < 175U);
  game.press("Back to the mistake");
  CHECK_CONTAINS(game.caption(), "? is the mistake, and ! a best move.");
  for (; game.view.next.isEnabled; game.apply(Do::Next)) BOOST_TEST(game.caption().size() < 175U);
}

BOOST_AUTO_TEST_CASE(next_and_previous_step_through_a_game_and_change_nothing) {
  Sitting game({.seed = 3});
  game.play({1, 3, 8});
  const std::string stored = *game.store;
  game.apply(Do::GoTo, 0);
  game.play({1});
  BOOST_TEST(game.view.currentRow == 2);
  for (int presses = 0; presses < 9; ++presses) game.apply(game.view.next.command);
  game.apply(game.view.previous.command);
  BOOST_TEST((game.view.currentRow == 5 && *game.store == stored));
}

BOOST_AUTO_TEST_CASE(the_computer_waits_before_it_takes_over_from_a_person) {
  Sitting game({.level = std::nullopt});
  game.play({4});
  for (const int opponent : {support::kVeryHard, support::kEasy, support::kSecondPerson})
    game.apply(Do::ChooseOpponent, opponent);
  game.play({0, 1, 2, 7});
  BOOST_TEST((game.board() == "OXO-X--X-" && game.score() == "1 0 0"));

  game.apply(Do::NewGame);
  game.play({4});
  game.apply(Do::ChooseOpponent, support::kVeryHard);
  game.reload();
  game.press("Play on");
  BOOST_TEST(game.position().ply() == 2);
  CHECK_CONTAINS(game.caption(), "will not count");
}

BOOST_AUTO_TEST_CASE(a_game_leaves_the_score_only_with_a_move_against_another_opponent) {
  for (const bool movesBetween : {false, true}) {
    Sitting game({.level = Level::Hard, .seed = 3});
    game.apply(Do::ChooseOpponent, support::kVeryHard);
    game.play({1});
    game.apply(Do::ChooseOpponent, support::kEasy);
    CHECK_CONTAINS(game.caption(), "will not count");
    if (movesBetween) game.play({3});
    game.apply(Do::ChooseOpponent, support::kVeryHard);
    game.playFirstFreeCellsToTheEnd();
    BOOST_TEST((game.score() == "0 0 0") == movesBetween);
  }
}

BOOST_AUTO_TEST_CASE(each_pair_of_names_has_its_own_score) {
  Sitting game({.level = std::nullopt});
  const auto name = [&game](const char* one, const char* two) {
    game.apply(Do::SetName, 0, one);
    game.apply(Do::SetName, 1, two);
  };
  name("Ann", "Bob");
  game.play({0, 3, 1, 4, 8, 5});
  name("Ann/Bob", "Cy");
  BOOST_TEST((game.view.status == "Bob wins!" && game.view.tally[1].description == "Bob: 1 win"));
  game.apply(Do::NewGame);
  game.play({0, 3, 1, 4, 2});
  game.apply(Do::NewGame);
  for (const auto& [one, two, score] : {std::tuple{"Bob", "Ann", "1 0 0"},
                                        {"Ann", "Bob", "0 1 0"},
                                        {"Ann", "Bob/Cy", "0 0 0"},
                                        {"", "", "0 0 0"}}) {
    name(one, two);
    game.reload();
    BOOST_TEST(game.score() == score);
  }
}

BOOST_AUTO_TEST_CASE(misere_beyond_the_computers_limit_is_for_two_people) {
  Sitting game({});
  game.open("rows=6&columns=6&misere=1&level=two&moves=0-6-1-7");
  game.apply(Do::ChooseOpponent, support::kEasy);
  CHECK_CONTAINS(game.caption(), "two people can");
  BOOST_TEST((game.view.showsNames && !game.view.hint.isEnabled && !game.view.values.isEnabled));
  game.play({2});
  BOOST_TEST((game.view.status == "Player 2 wins!" && game.view.main.words.empty()));
}

BOOST_AUTO_TEST_CASE(a_large_board_is_judged_without_a_wait_and_only_as_far_as_is_proved) {
  Sitting game({});
  // O could have stopped the open three with its third move.
  game.match.apply(
      {Do::Open, 0, "rows=8&columns=8&in-a-row=5&level=two&moves=26-0-27-7-28-56-29-25-30"});
  const match::View atOnce = game.match.view();
  BOOST_TEST((atOnce.status == "Player 1 wins!" && atOnce.isJudging && !atOnce.isThinking));
  game.answerAll();
  CHECK_CONTAINS(game.view.movesNote, "cannot be judged");
  BOOST_TEST((!game.view.moves[1].isMistake && !game.view.scene.isMistakeProved));
  game.press("See what happened");
  while (game.view.next.isEnabled) game.apply(Do::Next);
  BOOST_TEST((game.position().winner() == Mark::X));
}

BOOST_AUTO_TEST_CASE(each_thing_is_announced_once) {
  Sitting game({.seed = 1});
  BOOST_TEST(game.match.takeAnnouncement() == "Your turn.");
  game.match.apply({Do::Play, 0});
  BOOST_TEST(game.match.takeAnnouncement() == "");
  game.answerAll();
  BOOST_TEST(game.match.takeAnnouncement() == "The computer plays B2. Your turn.");
  BOOST_TEST(game.match.takeAnnouncement() == "");
  game.play({8});
  game.match.takeAnnouncement();
  game.apply(Do::Undo);
  BOOST_TEST(game.match.takeAnnouncement() == "Your turn.");

  const Position start = Position({4, 4, 4}).with("X--OO--X-XO--OX-");
  Sitting drawn({.rules = start.rules(), .from = start.marks()});
  std::string said = drawn.match.takeAnnouncement();
  for (; !drawn.position().isOver(); said += drawn.match.takeAnnouncement())
    drawn.play({drawn.position().legalMoves().front()});
  BOOST_TEST((support::occurrences(said, "Nobody can win") == 1 && said.ends_with("It is a tie.")));
}

BOOST_AUTO_TEST_CASE(the_link_of_any_game_in_a_sitting_gives_the_same_replies) {
  Sitting game({.rules = {4, 4, 4}, .level = Level::Easy, .seed = 5, .alternates = true});
  for (int number = 0; number < 6; ++number, game.apply(Do::NewGame)) {
    Sitting friends({}, 2);
    friends.apply(Do::Open, 0, game.view.link);
    game.playFirstFreeCellsToTheEnd();
    friends.playFirstFreeCellsToTheEnd();
    BOOST_TEST(friends.view.link == game.view.link);
  }
}

BOOST_AUTO_TEST_SUITE_END()
