#include "ttt/match/memory.hpp"

#include "support/match.hpp"

using namespace ttt;
using support::Do;
using support::Sitting;

namespace {

// What players have stored. It is not to be edited to pass.
constexpr std::string_view kFormat1 = R"(ttt-memory 1
game ttt.html#v=1&first=o&level=two&mark=o&seed=5&moves=0-3-1-4-2
id 77
standing counts
played-against two
in-turn yes
values yes
name Zoë <b>
name Bo
score 3x3/3/wins/two 4 2 1
score 3x3x3/3/scores/computer 0 9 0
result 3x3/3/wins/two 0 0 1 76
result 3x3/3/wins/two 1 0 0 77
end
)";

Sitting resumed(std::string_view memory, std::uint64_t chance) {
  Sitting game({.seed = chance}, chance);
  BOOST_REQUIRE(game.match.recall(memory));
  game.answerAll();
  return game;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(memory)

BOOST_AUTO_TEST_CASE(format_1_opens_whole) {
  Sitting game = resumed(kFormat1, 1);
  BOOST_TEST((game.board() == "OOOXX----" && game.view.status == "Zoë <b> wins!"));
  BOOST_TEST(
      (game.score() == "5 2 2" && game.view.showsValues && game.view.choices[3].chosen == 2));
  game.apply(Do::Undo);
  BOOST_TEST((game.board() == "OO-XX----" && game.score() == "4 2 2"));
  game.apply(Do::ShowValues, 0);
  game.apply(Do::ChooseOpponent, 0);
  game.apply(Do::ChooseGame, 1);
  BOOST_TEST(game.score() == "0 9 0");
}

BOOST_AUTO_TEST_CASE(text_that_is_cut_short_or_spoilt_is_not_read) {
  for (std::size_t size = 0; size + 1 < kFormat1.size(); ++size)
    BOOST_TEST(!match::readMemory(kFormat1.substr(0, size)), size);
  for (const auto& [good, bad] : {std::pair{"memory 1", "memory 2"},
                                  {"4-2\n", "4-4\n"},
                                  {"4 2 1", "4 -2 1"},
                                  {"4 2 1", "4 2 99999999999"},
                                  {"counts", "count"},
                                  {"end\n", "end\nend\n"}}) {
    std::string text(kFormat1);
    BOOST_TEST(!match::readMemory(text.replace(text.find(good), std::string(good).size(), bad)),
               bad);
  }
}

BOOST_AUTO_TEST_CASE(a_game_keeps_its_standing_and_its_replies) {
  Sitting game({.level = Level::Easy, .seed = 4});
  game.apply(Do::SetName, 1, "A\nend");
  game.play({0});
  game.apply(Do::ChooseOpponent, 3);
  Sitting later = resumed(game.match.memory(), 2);
  for (Sitting* sitting : {&game, &later}) {
    sitting->apply(Do::ChooseOpponent, 0);
    sitting->playFirstFreeCellsToTheEnd();
    BOOST_TEST(sitting->score() != "0 0 0");
  }
  BOOST_TEST(later.match.memory() == game.match.memory());

  game.apply(Do::Open, 0, "level=two&moves=0-3-1-4");
  later = resumed(game.match.memory(), 3);
  later.play({2});
  BOOST_TEST((later.position().isOver() && later.score() == "0 0 0"));
}

BOOST_AUTO_TEST_CASE(a_game_from_the_options_is_the_first_of_its_seed) {
  const session::Settings options{.level = Level::Easy, .seed = 9};
  Sitting fresh(options);
  Sitting game(options);
  game.match.recall(kFormat1);
  game.match.start(options);
  game.answerAll();
  BOOST_TEST(game.view.link == fresh.view.link);
  game.apply(Do::Undo);
  BOOST_TEST(game.board() == "OOOXX----");
}

BOOST_AUTO_TEST_CASE(two_windows_share_the_scores_and_a_game_in_both_counts_once) {
  std::string stored(kFormat1);
  std::array windows{resumed(stored, 1), resumed(stored, 2)};
  const auto apply = [&](int index, Do kind, int number = 0) {
    windows[index].match.recallScores(stored);
    windows[index].apply(kind, number);
    stored = windows[index].match.takeChangedMemory().value_or(stored);
  };
  for (const int window : {0, 1}) apply(window, Do::Undo);
  BOOST_TEST(windows[1].score() == "4 2 2");
  for (const int window : {0, 1}) apply(window, Do::Play, 2);
  BOOST_TEST(windows[1].score() == "5 2 2");
  for (const int window : {0, 1}) apply(window, Do::NewGame);
  for (const int cell : {0, 3, 1, 4, 2}) {
    for (const int window : {0, 1}) apply(window, Do::Play, cell);
  }
  BOOST_TEST(resumed(stored, 3).score() == "5 4 2");
  apply(1, Do::ClearScores);
  BOOST_TEST(resumed(stored, 3).score() == "0 0 0");
}

BOOST_AUTO_TEST_SUITE_END()
