// Two friends, each with a store of their own, who play by sending links.
#include "support/match.hpp"
#include "ttt/games.hpp"

using namespace ttt;
using support::Do;
using support::Sitting;

namespace {

struct Friends {
  Friends() { ann.apply(Do::ChooseOpponent, support::kFriend); }

  static void send(Sitting& from, Sitting& to, int cell) {
    from.play({cell});
    from.press("Send your move");
    to.open(from.view.link);
  }

  void playInTurn(std::initializer_list<int> cells) {
    for (const int cell : cells) {
      const bool isAnnsTurn = ann.view.scene.acceptsMoves;
      send(isAnnsTurn ? ann : bob, isAnnsTurn ? bob : ann, cell);
    }
  }

  std::string linkWith(const std::string& moves) const {
    return ann.view.link.substr(0, ann.view.link.find("&moves")) + "&moves=" + moves + "&end";
  }

  Sitting ann{{.seed = 1}, 1};
  Sitting bob{{.seed = 2}, 2};
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(friends, Friends)

BOOST_AUTO_TEST_CASE(a_whole_game_counts_once_on_each_side_and_leads_to_a_rematch) {
  bob.play({4});
  ann.apply(Do::ToggleValues);
  playInTurn({0});
  ann.reload();
  ann.play({1});
  BOOST_TEST((ann.view.status == "Friend’s turn" && ann.board() == "X--------"));
  CHECK_CONTAINS(ann.caption(), "Waiting for your friend, who plays O");
  CHECK_CONTAINS(bob.caption(),
                 "You are O. The first to get three in a row wins. Your friend played A1.");
  playInTurn({3, 1, 4, 2});
  for (Sitting* person : {&ann, &bob}) {
    person->reload();
    person->open(linkWith("0-3-1-4-2"));
  }
  BOOST_TEST((ann.games() == "You win!*" && ann.score() == "1 0 0"));
  BOOST_TEST((bob.games() == "Friend wins*, Your turn" && bob.score() == "0 1 0"));

  bob.press("Back to the mistake");
  bob.press("Try a better move");
  bob.play({4});
  BOOST_TEST(bob.position().ply() == 3);
  bob.open(ann.view.link);
  BOOST_TEST(bob.view.newGame.words == "Rematch");
  bob.apply(Do::NewGame);
  send(bob, ann, 4);
  BOOST_TEST((ann.board() == "----O----" && ann.games() == "Your turn*, You win!"));
}

BOOST_AUTO_TEST_CASE(every_game_can_be_played_so) {
  for (int game = 1; game < std::ssize(games::table()); ++game) {
    ann.apply(Do::ChooseGame, game);
    playInTurn({0});
    CHECK_CONTAINS(bob.caption(), games::table()[game].goal);
    BOOST_TEST(bob.caption().size() < 175U);
    playInTurn({1, 2});
    BOOST_TEST((bob.position().ply() == 3 && bob.position() == ann.position()));
  }
}

BOOST_AUTO_TEST_CASE(a_move_can_be_taken_back_until_it_is_sent) {
  playInTurn({4, 0});
  ann.play({1});
  ann.reload();
  BOOST_TEST(ann.view.status == "Not sent yet");
  ann.apply(Do::Undo);
  ann.apply(Do::Undo);
  BOOST_TEST(ann.board() == "O---X----");
  Sitting otherTab = ann.newTab();
  playInTurn({2});
  for (Sitting* tab : {&ann, &otherTab}) {
    tab->apply(Do::Undo);
    BOOST_TEST((tab->board() == "O-X-X----" && tab->view.main.words == "Send it again"));
  }
}

BOOST_AUTO_TEST_CASE(so_can_the_move_that_ends_the_game_and_its_result_with_it) {
  playInTurn({0, 3, 1, 4});
  ann.play({2});
  ann.reload();
  BOOST_TEST((ann.score() == "1 0 0" && !ann.view.moves[2].isMistake));
  ann.apply(Do::Undo);
  BOOST_TEST((ann.games() == "Your turn*" && ann.score() == "0 0 0"));

  ann.play({2});
  ann.apply(Do::ClearScores);
  ann.reload();
  ann.apply(Do::Undo);
  playInTurn({2});
  BOOST_TEST((ann.score() == "1 0 0" && ann.view.moves[2].isMistake));
  ann.apply(Do::Undo);
  BOOST_TEST(ann.games() == "Your turn*, You win!");
}

BOOST_AUTO_TEST_CASE(a_game_that_is_shared_before_its_first_move_is_listed) {
  ann.match.tell(match::Notice::LinkCopied);
  BOOST_TEST(ann.games() == "Your turn*");
  bob.open(ann.view.link);
  send(bob, ann, 4);
  playInTurn({0});
  BOOST_TEST(bob.board() == "O---X----");
}

BOOST_AUTO_TEST_CASE(a_game_is_kept_beside_another_kind_with_the_same_seed) {
  bob.open("level=two&seed=5&moves=4-0");
  bob.open("level=friend&seed=5&moves=4");
  BOOST_TEST(bob.games() == "Your turn*, Player 1’s turn");
}

BOOST_AUTO_TEST_CASE(advice_waits_until_the_game_is_over) {
  bob.apply(Do::ToggleValues);
  playInTurn({4, 1, 0});
  bob.apply(Do::Hint);
  BOOST_TEST((!bob.view.scene.hint && bob.view.scene.values.empty()));
  for (const int row : {1, 2}) {
    bob.apply(Do::GoTo, row);
    bob.play({8});
    bob.apply(Do::PlayOn);
    BOOST_TEST(
        (!bob.view.moves[2].isMistake && !bob.view.scene.mistake && bob.games() == "Your turn*"));
  }
}

BOOST_AUTO_TEST_CASE(only_the_friends_one_reply_changes_the_game) {
  playInTurn({4, 0, 8});
  const std::string stored = *ann.store;
  for (const auto& [moves, words] : {std::pair{"4", "That link is old"},
                                     {"4-1-8-2", "an earlier move was changed"},
                                     {"4-0-7", "an earlier move was changed"},
                                     {"4-0-8-2-6", "your friend has moved for you"}}) {
    ann.open(linkWith(moves));
    CHECK_CONTAINS(ann.caption(), words);
    BOOST_TEST((ann.board() == "O---X---X" && *ann.store == stored));
  }
  bob.open(linkWith("4-0-8-2"));
  CHECK_CONTAINS(bob.caption(), "your friend has moved for you");
}

BOOST_AUTO_TEST_CASE(the_friend_may_open_the_game) {
  ann.apply(Do::ChooseMark, 1);
  ann.press("Send the invitation");
  bob.open(ann.view.link);
  playInTurn({4, 0});
  BOOST_TEST((bob.board() == "O---X----" && bob.view.status == "Your turn"));
}

BOOST_AUTO_TEST_CASE(the_last_link_does_not_count_for_an_onlooker) {
  bob.open("level=friend&seed=1&moves=0-3-1-4-2");
  BOOST_TEST((bob.position().isOver() && bob.score() == "0 0 0"));
}

BOOST_AUTO_TEST_SUITE_END()
