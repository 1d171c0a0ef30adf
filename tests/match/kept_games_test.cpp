// Nothing that a person played is lost.
#include <random>
#include <set>

#include "support/match.hpp"

using namespace ttt;
using support::Do;
using support::Sitting;

namespace {

Sitting lostGame() {
  Sitting game({.seed = 3});
  game.play({1, 3, 8});
  BOOST_REQUIRE(game.score() == "0 1 0");
  return game;
}

void playToATie(Sitting& game) {
  while (!game.position().isOver()) {
    game.apply(Do::Hint);
    game.play({game.view.scene.hint.value()});
  }
}

match::Command randomCommand(std::mt19937& random, const Sitting& tab,
                             const std::vector<std::string>& links) {
  const auto below = [&random](std::size_t bound) { return static_cast<int>(random() % bound); };
  if (below(2) == 0) return {Do::Play, below(9)};
  const auto rows = tab.match.games().rows;
  const std::vector<match::Command> commands{
      {Do::Undo},
      {Do::Undo},
      {Do::Redo},
      {Do::NewGame},
      {Do::GoTo, below(9)},
      {Do::Previous},
      {Do::Next},
      tab.view.main.command,
      tab.view.main.command,
      {Do::ToggleValues},
      {Do::SetName, below(2), std::to_string(below(3))},
      {Do::ChooseOpponent, below(5)},
      {below(2) == 0 ? Do::ChooseMark : Do::ChooseFirst, below(3)},
      rows.empty() ? match::Command{Do::Hint} : rows[below(rows.size())].open,
      {Do::Open, 0, links[below(links.size())]},
      {Do::Open, 0, links[links.size() - 2]},
      {Do::Open, 0, "moves=4-" + std::to_string(below(9))}};
  return commands[below(commands.size())];
}

// Read from the store's text, as "seed=7&moves=4-0-": a game holds another if it starts with it.
std::string movesIn(const std::string& link) {
  const std::size_t seed = link.find("seed=");
  return link.substr(seed, link.find("&end") - seed) + '-';
}

bool isStored(const std::string& store, const std::string& moves) {
  return support::contains(store, moves) ||
         support::contains(store, moves.substr(0, moves.size() - 1) + "&end");
}

// All that the tabs have shown, noted from their views alone.
struct Witness {
  void watch(Sitting& tab, const match::Command& command) {
    const std::string before = movesIn(tab.view.link);
    tab.apply(command);
    const std::string after = movesIn(tab.view.link);
    if (command.kind == Do::SetName) names[command.number] = command.text;
    std::erase_if(played, [&](const std::string& moves) {
      return command.kind == Do::Undo && before.starts_with(moves) && !after.starts_with(moves);
    });
    // The computer's opening move alone is nothing that a person played.
    if (tab.view.moves.size() > 2) played.insert(after);
    const bool isUnsent = tab.view.main.words == "Send your move";
    if (tab.position().isOver() && tab.view.scene.imagined == 0 && !isUnsent)
      finished.insert(tab.view.link);
  }

  void checkMovesIn(const std::string& store) const {
    for (const std::string& moves : played) BOOST_REQUIRE_MESSAGE(isStored(store, moves), moves);
    for (const std::string& link : finished) BOOST_REQUIRE(support::contains(store, link));
  }

  std::set<std::string> played;
  std::set<std::string> finished;
  session::Names names;
};

std::size_t checkEachResultCountsOnce(const std::string& store) {
  const match::Memory memory = match::readMemory(store).value();
  std::set<std::string> counted;
  for (const match::KeptGame& game : memory.games.entries) {
    if (game.isOver() && game.standing == session::Standing::Counts)
      counted.insert(textOf(game.link));
  }
  session::Tally sum;
  for (const auto& [name, tally] : memory.scores) sum += tally;
  BOOST_TEST(sum.wins + sum.losses + sum.ties == std::ssize(counted));
  return counted.size();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(kept_games)

BOOST_AUTO_TEST_CASE(a_bookmark_of_the_first_visit_finds_its_game) {
  Sitting game({.level = Level::Easy, .seed = 3});
  const std::string bookmark = game.view.link;
  game.reload();
  game.apply(Do::ChooseOpponent, support::kVeryHard);
  game.play({1, 3});
  const std::string board = game.board();
  game.open("moves=4");
  CHECK_CONTAINS(game.caption(), "came from a link");
  Sitting later = game.newTab(bookmark);
  later.reload();
  BOOST_TEST((later.board() == board && later.games() == "Your turn*, Your turn"));
  later.play({8});
  later.apply(Do::Undo);
  later.open(bookmark);
  BOOST_TEST((later.view.status == "Computer wins" && later.score() == "0 1 0"));
}

BOOST_AUTO_TEST_CASE(two_people_who_swap_links_keep_their_own_games) {
  std::array people{Sitting({.seed = 1}), Sitting({.seed = 2})};
  for (Sitting& person : people) person.play({0});
  const std::array links{people[0].view.link, people[1].view.link};
  for (const int index : {0, 1}) {
    Sitting& person = people[index];
    person.open(links[1 - index]);
    person.playFirstFreeCellsToTheEnd();
    BOOST_TEST((person.games() == "Computer wins*, Your turn" && person.score() == "0 0 0"));
    person.apply(person.match.games().rows[1].open);
    BOOST_TEST(person.view.link == links[index]);
  }
}

BOOST_AUTO_TEST_CASE(two_tabs_that_part_make_two_games_and_two_that_do_not_make_one) {
  Sitting first({.seed = 3});
  first.play({1});
  Sitting second = first.newTab();
  Sitting third = first.newTab();
  first.play({3, 8});
  playToATie(second);
  third.play({3, 8});
  BOOST_TEST((third.games() == "It is a tie, Computer wins*" && third.score() == "0 1 1"));
}

BOOST_AUTO_TEST_CASE(an_old_tab_puts_back_no_move_and_erases_no_name) {
  Sitting game({.level = std::nullopt});
  Sitting old = game.newTab();
  game.play({0, 1, 2, 4});
  game.apply(Do::SetName, 0, "Ann");
  old.apply(Do::ToggleValues);
  BOOST_TEST(game.newTab().board() == "XOX-O----");
  old.play({8});
  BOOST_TEST(game.games() == "Player 2’s turn, Ann’s turn*");
}

BOOST_AUTO_TEST_CASE(an_unfinished_game_and_its_result_stay_with_their_pair_of_names) {
  Sitting game({.level = std::nullopt});
  game.apply(Do::SetName, 0, "An");
  game.play({0, 3, 1, 4});
  Sitting other = game.newTab();
  game.apply(Do::SetName, 0, "Ann");
  game.apply(Do::NewGame);
  game.apply(Do::SetName, 0, "Cy");
  game.play({0, 1});
  BOOST_TEST(game.games() == "Cy’s turn*, Ann’s turn");
  other.play({2});
  BOOST_TEST((game.games() == "Ann wins!, Cy’s turn*" && other.score() == "1 0 0"));
  BOOST_TEST(game.match.view().tally[0].description == "Cy: 0 wins");
}

BOOST_AUTO_TEST_CASE(undo_in_one_tab_leaves_the_game_that_another_shows) {
  Sitting game({.level = std::nullopt});
  game.play({0, 1});
  Sitting other = game.newTab();
  other.apply(Do::Undo);
  BOOST_TEST(game.games() == "Player 1’s turn*, Player 2’s turn");
  other.reload();
  BOOST_TEST(other.board() == "X--------");
}

BOOST_AUTO_TEST_CASE(options_start_a_game_beside_the_last_one) {
  Sitting game({.seed = 3});
  game.play({1});
  const session::Settings options{.level = Level::Hard, .seed = 9};
  Sitting window = game.newTab();
  window.match.start(options);
  window.answerAll();
  BOOST_TEST(window.view.link == Sitting(options).view.link);
  BOOST_TEST(game.newTab().view.link == game.view.link);
  window.apply(Do::Undo);
  BOOST_TEST(window.view.link == game.view.link);
}

BOOST_AUTO_TEST_CASE(going_back_into_a_finished_game_starts_a_practice_game) {
  using Commands = std::vector<match::Command>;
  for (const Commands& way : {Commands{{Do::GoTo, 1}, {Do::PlayOn}},
                              Commands{{Do::GoTo, 2}, {Do::Play, 6}}, Commands{{Do::Undo}}}) {
    Sitting game = lostGame();
    const std::string lost = game.view.link;
    for (const match::Command& command : way) game.apply(command);
    game.reload();
    BOOST_TEST(game.games() == "Your turn*, Computer wins");
    CHECK_CONTAINS(game.caption(), "practice game");
    game.playFirstFreeCellsToTheEnd();
    game.press("Back to the game");
    BOOST_TEST((game.view.link == lost && game.score() == "0 1 0"));
  }
}

BOOST_AUTO_TEST_CASE(redo_leads_back_to_a_finished_game_and_undo_to_the_last_one) {
  Sitting game = lostGame();
  for (const Do kind : {Do::Undo, Do::Undo, Do::Redo, Do::Redo, Do::NewGame, Do::NewGame, Do::Undo})
    game.apply(kind);
  BOOST_TEST((game.games() == "Computer wins*, Your turn" && game.score() == "0 1 0"));
}

BOOST_AUTO_TEST_CASE(a_game_from_a_set_up_board_never_counts) {
  Sitting game({});
  game.open("#from=X--XXOOO-");
  game.apply(Do::NewGame);
  CHECK_CONTAINS(game.caption(), "Undo brings back");
  game.reload();
  game.play({8});
  BOOST_TEST((game.view.status == "You win!" && game.score() == "0 0 0"));
}

BOOST_AUTO_TEST_CASE(a_link_that_is_refused_changes_no_game) {
  Sitting game = lostGame();
  const std::string stored = *game.store;
  const std::string link = "ttt.html#v=2&level=easy&seed=12&moves=4-0-8&end";
  for (std::size_t size = 0; size < link.size(); ++size) {
    game.open(link.substr(0, size));
    BOOST_TEST((game.view.hasRefusedLink && *game.store == stored), size);
  }
  CHECK_CONTAINS(game.caption(), "cut short");
  game.open(link + '.');
  BOOST_TEST((!game.view.hasRefusedLink && game.position().ply() == 4));
}

BOOST_AUTO_TEST_CASE(undo_brings_back_a_removed_game_and_cleared_scores) {
  Sitting game({.person = Mark::O, .seed = 3});
  game.playFirstFreeCellsToTheEnd();
  game.apply(game.match.games().rows[0].remove);
  BOOST_TEST((game.games().empty() && game.position().ply() == 1 && game.score() == "0 1 0"));
  game.apply(Do::ClearScores);
  BOOST_TEST((game.score() == "0 0 0" && !game.view.clearScores.isEnabled));
  game.apply(Do::Undo);
  game.apply(Do::Undo);
  BOOST_TEST((game.games() == "Computer wins" && game.score() == "0 1 0"));
}

BOOST_AUTO_TEST_CASE(fifty_are_kept_and_finished_ones_go_first) {
  Sitting game({.level = std::nullopt});
  const auto playGames = [&game](int count, std::initializer_list<int> cells) {
    for (; count > 0; --count, game.match.apply({Do::NewGame})) {
      for (const int cell : cells) game.match.apply({Do::Play, cell});
    }
    game.answerAll();
  };
  playGames(1, {8, 7});
  playGames(60, {0, 3, 1, 4, 2});
  BOOST_TEST((game.match.games().rows.size() == 50 && game.score() == "60 0 0"));
  CHECK_CONTAINS(game.match.games().note, "50");
  playGames(49, {4});
  for (int presses = 0; presses < 20; ++presses) game.match.apply({Do::NewGame});
  BOOST_TEST(
      (!support::contains(game.games(), "wins") && game.games().ends_with("Player 1’s turn")));
  playGames(1, {4});
  BOOST_TEST(support::occurrences(game.newTab().games(), "Player 2’s turn") == 50);
}

// Every move that either tab has shown is in the store, unless that very move was undone in an
// unfinished game. Each game that counts adds one to the score, and each name is the last one
// typed. For half of the seeds some saves fail, and then this holds once they work again.
BOOST_AUTO_TEST_CASE(nothing_is_lost_whatever_two_tabs_do) {
  std::size_t results = 0;
  for (int seed = 0; seed < support::rounds(30); ++seed) {
    std::mt19937 random(seed);
    const bool savesMayFail = seed % 2 == 1;
    std::vector tabs{Sitting({.level = Level::Easy, .seed = random()})};
    tabs.push_back(tabs[0].newTab());
    const std::string& store = *tabs[0].store;
    std::vector<std::string> links(2, tabs[0].view.link);
    Witness witness;
    for (int step = 0; step < 120; ++step) {
      BOOST_TEST_INFO_SCOPE("seed " << seed << ", step " << step);
      Sitting& tab = tabs[random() % 2];
      tab.canSave = !savesMayFail || random() % 3 != 0;
      tab.answerAll();
      witness.watch(tab, randomCommand(random, tab, links));
      links.push_back(tab.view.link);
      if (savesMayFail) continue;
      witness.checkMovesIn(store);
      BOOST_REQUIRE(tab.view.names == witness.names);
      if (random() % 20 == 0) tab.reload();
      BOOST_REQUIRE(isStored(tab.view.link, movesIn(links.back())) ||
                    !support::contains(links.back(), "moves"));
    }
    for (Sitting& tab : tabs) {
      tab.canSave = true;
      tab.save();
    }
    witness.checkMovesIn(store);
    results += checkEachResultCountsOnce(store);
  }
  BOOST_TEST(results > 0U);
}

BOOST_AUTO_TEST_SUITE_END()
