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

// As release 1.4 wrote it, in the middle of a game.
constexpr std::string_view kFormat1InPlay = R"(ttt-memory 1
game ttt.html#v=1&level=two&seed=15307687722981970057&moves=0-3-1-4
id 10451216379200822467
standing counts
played-against two
in-turn no
values no
name Ann Lee
name Zoë
result 3x3/3/wins/computer 0 1 0 10451216379200822465
result 3x3/3/wins/two 0 1 0 10451216379200822466
end
)";

constexpr std::string_view kFormat2 = R"(ttt-memory 2
game ttt.html#v=2&level=friend&seed=8&moves=4-0&end
standing counts
played-against two
in-turn no
side o
sent no
game ttt.html#v=2&level=easy&seed=5&moves=0-3&end
standing practice
played-against hard
in-turn no
game ttt.html#v=2&level=two&seed=5&moves=0-3-1-4-2&end
standing counts
played-against two
in-turn yes
player Ann Lee
player Bo
values no
name Cy
name Di
score 3x3/3/wins/friend 1 2 3
score 3x3/3/wins/two/Ann%20Lee/Bo 1 0 0
end
)";

Sitting resumed(std::string_view memory) {
  return Sitting({}, 1, std::make_shared<std::string>(memory));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(memory)

BOOST_AUTO_TEST_CASE(format_1_opens_whole) {
  Sitting game = resumed(kFormat1);
  BOOST_TEST(*game.store == kFormat1);
  BOOST_TEST((game.board() == "OOOXX----" && game.view.status == "Zoë <b> wins!"));
  BOOST_TEST(
      (game.score() == "5 2 2" && game.view.showsValues && game.view.choices[3].chosen == 2));
  game.apply(Do::ToggleValues);
  game.reload();
  BOOST_TEST((game.store->starts_with("ttt-memory 2\n") && game.score() == "5 2 2"));
  game.apply(Do::ChooseOpponent, support::kEasy);
  game.apply(Do::ChooseGame, 1);
  BOOST_TEST((game.score() == "0 9 0" && game.games() == "Zoë <b> wins!"));

  // The page's address held the link of that release.
  game = resumed(kFormat1InPlay);
  game.open("#v=1&level=two&seed=15307687722981970057&moves=0-3-1-4");
  game.play({2});
  BOOST_TEST((game.games() == "Ann Lee wins!*" && game.score() == "1 1 0"));
  game.apply(Do::ChooseOpponent, support::kEasy);
  BOOST_TEST(game.score() == "0 1 0");
}

BOOST_AUTO_TEST_CASE(format_2_opens_whole) {
  BOOST_TEST(textOf(match::readMemory(kFormat2).value()) == kFormat2);
  Sitting game = resumed(kFormat2);
  BOOST_TEST(game.games() == "Not sent yet*, Your turn, Ann Lee wins!");
  BOOST_TEST((game.score() == "1 2 3" && game.view.names[1] == "Di"));
  game.apply(game.match.games().rows[2].open);
  BOOST_TEST(game.score() == "1 0 0");
}

BOOST_AUTO_TEST_CASE(text_that_is_cut_short_or_spoilt_is_set_aside) {
  for (const std::string_view whole : {kFormat1, kFormat2}) {
    for (std::size_t size = 0; size + 1 < whole.size(); ++size)
      BOOST_TEST(!match::readMemory(whole.substr(0, size)), size);
  }
  for (const auto& [good, bad] : {std::pair{"memory 2", "memory 3"},
                                  {"4-2&", "4-4&"},
                                  {"1 2 3", "1 -2 3"},
                                  {"1 2 3", "1 2 99999999999"},
                                  {"counts", "count"},
                                  {"side o\n", ""},
                                  {"\nend\n", "\nend\nend\n"}}) {
    std::string text(kFormat2);
    text.replace(text.find(good), std::string(good).size(), bad);
    BOOST_TEST(match::Match({}, 1).save(text).setsAside, bad);
  }
}

BOOST_AUTO_TEST_CASE(a_name_cannot_break_a_line_of_the_memory) {
  Sitting game({.level = std::nullopt});
  game.apply(Do::SetName, 1, "A\nend");
  game.play({0, 3, 1, 4, 8, 5});
  game.reload();
  BOOST_TEST((game.view.status == "Aend wins!" && game.score() == "0 1 0"));
}

BOOST_AUTO_TEST_CASE(a_save_that_failed_is_offered_again_on_top_of_what_others_saved) {
  Sitting game({.seed = 3});
  Sitting other = game.newTab("level=two&moves=4");
  game.canSave = false;
  game.play({1});
  CHECK_CONTAINS(game.caption(), "cannot be saved in the store");
  game.match.takeAnnouncement();
  game.play({3, 8});
  BOOST_TEST(!support::contains(game.caption(), "cannot be saved"));
  other.apply(Do::SetName, 0, "Ann");
  game.canSave = true;
  game.save();
  const Sitting later = game.newTab();
  BOOST_TEST((other.games() == "Computer wins, Player 2’s turn*" && later.score() == "0 1 0"));
  BOOST_TEST((later.view.names[0] == "Ann" && game.match.save(*game.store).text.empty()));
}

BOOST_AUTO_TEST_SUITE_END()
