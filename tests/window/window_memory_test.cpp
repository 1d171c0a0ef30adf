// The window's file, and the clipboard.
#include <sys/resource.h>

#include <QClipboard>
#include <QDateTime>
#include <QDir>
#include <QLineEdit>
#include <QLockFile>
#include <QPushButton>
#include <QScrollArea>
#include <QTemporaryDir>
#include <csignal>

#include "support/window.hpp"

using namespace ttt;
using support::Application;
using support::Player;

namespace {

struct Folder {
  gui::Start start(bool resumes = true) const {
    return {.settings = {.level = std::nullopt},
            .resumes = resumes,
            .memoryPath = path,
            .pause = std::chrono::milliseconds(0)};
  }

  void store(const QByteArray& text) const {
    QFile file(path);
    BOOST_REQUIRE(QDir().mkpath(folder.filePath("ttt")) && file.open(QIODevice::WriteOnly));
    file.write(text);
  }

  std::string stored() const { return support::readFile(gui::fromQt(path)); }

  QTemporaryDir folder;
  QString path = folder.filePath("ttt/memory.txt");
};

void winAsX(const Player& player) { player.play({0, 3, 1, 4, 2}); }

// While it lives, no file can grow past so many bytes.
struct FullDisk {
  explicit FullDisk(rlim_t bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit limit{bytes, before.rlim_max};
    BOOST_REQUIRE(setrlimit(RLIMIT_FSIZE, &limit) == 0);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before); }

  rlimit before{};
};

// Each row's own button, and then its "Remove".
QList<QPushButton*> openYourGames(const Player& player) {
  player.press("Your games");
  return player.dialog()->findChild<QScrollArea*>()->findChildren<QPushButton*>();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(window_memory, *boost::unit_test::fixture<Application>())

BOOST_FIXTURE_TEST_CASE(a_window_that_was_never_closed_comes_back, Folder) {
  const Player first(start());
  QTest::keyClicks(first.control("Name 1"), "Ann");
  winAsX(first);
  for (const char* button : {"Play again", "Values"}) first.press(button);
  first.click(4);

  const Player second(start());
  BOOST_TEST((second.position().toString() == "----X----" && second.score() == "1 0 0"));
  BOOST_TEST((qobject_cast<QLineEdit*>(second.control("Name 1"))->text() == "Ann"));
  BOOST_TEST(qobject_cast<QAbstractButton*>(second.control("Values"))->isChecked());

  const Player withOptions(start(false));
  BOOST_TEST((withOptions.position().ply() == 0 && withOptions.score() == "1 0 0"));
  BOOST_TEST(Player(start()).window.view().names[0] == "Ann");
  openYourGames(withOptions).at(0)->click();
  BOOST_TEST((withOptions.position().toString() == "----X----" && withOptions.dialog() == nullptr));
}

BOOST_FIXTURE_TEST_CASE(a_removed_game_keeps_its_place_and_undo_brings_it_back, Folder) {
  const Player player(start());
  winAsX(player);
  player.press("Play again");
  player.click(8);
  const QList<QPushButton*> buttons = openYourGames(player);
  BOOST_REQUIRE(buttons.size() == 4);
  CHECK_CONTAINS(buttons[2]->text().toStdString(), "Player 1 wins");
  buttons[3]->click();
  BOOST_TEST((!buttons[2]->isEnabled() && !support::contains(stored(), "moves=0-3-1-4-2")));
  player.dialog()->close();
  player.press("Undo");
  CHECK_CONTAINS(stored(), "moves=0-3-1-4-2");
}

BOOST_FIXTURE_TEST_CASE(what_release_1_4_stored_opens_whole, Folder) {
  store(R"(ttt-memory 1
game ttt.html#v=1&level=two&seed=13396100914625161668&moves=8-4
id 10282526925460555354
standing counts
played-against two
in-turn no
values yes
name Ann
name Bob
result 3x3/3/wins/two 1 0 0 10282526925460555353
end
)");
  const Player player(start());
  BOOST_TEST((player.position().toString() == "----O---X" && player.window.view().showsValues));
  BOOST_TEST(player.text("countLabel0") + player.text("countLabel1") + player.score() ==
             "AnnBob1 0 0");
  player.play({7, 0, 6});
  BOOST_TEST((Player(start()).score() == "2 0 0" && stored().starts_with("ttt-memory 2\n")));
}

BOOST_FIXTURE_TEST_CASE(a_full_disk_leaves_the_old_file_whole_and_leaving_saves_again, Folder) {
  for (const rlim_t room : {0, 150}) {
    QFile::remove(path);
    Player player(start());
    winAsX(player);
    player.press("Play again");
    const std::string before = stored();
    {
      const FullDisk full(room);
      player.click(4);
    }
    BOOST_TEST(stored() == before);
    CHECK_CONTAINS(player.text("caption"), "cannot be saved");
    player.window.close();
    const Player later(start());
    BOOST_TEST((later.position().toString() == "----X----" && later.score() == "1 0 0"));
    BOOST_TEST(QFileInfo(path).dir().entryList(QDir::Files | QDir::Hidden).size() == 1);
  }
}

BOOST_FIXTURE_TEST_CASE(a_move_waits_for_no_lock_and_is_saved_once_that_is_free_or_stale, Folder) {
  const Player player(start());
  player.click(0);
  QLockFile held(path + ".lock");
  BOOST_REQUIRE(held.tryLock());
  player.click(4);
  BOOST_TEST((player.position().ply() == 2 && !support::contains(stored(), "moves=0-4")));
  held.unlock();
  BOOST_TEST(QTest::qWaitFor([&] { return support::contains(stored(), "moves=0-4"); }, 60'000));

  QFile stale(path + ".lock");
  BOOST_REQUIRE(stale.open(QIODevice::WriteOnly));
  stale.setFileTime(QDateTime::currentDateTime().addSecs(-2), QFile::FileModificationTime);
  stale.close();
  player.click(8);
  CHECK_CONTAINS(stored(), "moves=0-4-8");
}

BOOST_FIXTURE_TEST_CASE(two_windows_add_to_one_score_until_it_is_cleared, Folder) {
  const Player one(start(false));
  const Player other(start(false));
  winAsX(one);
  other.play({6, 3, 7, 4, 8});
  BOOST_TEST(Player(start()).score() == "2 0 0");
  BOOST_TEST(openYourGames(Player(start())).size() == 4);
  one.press("Clear scores");
  BOOST_TEST(Player(start()).score() == "0 0 0");
}

BOOST_FIXTURE_TEST_CASE(what_cannot_be_read_is_kept_aside, Folder) {
  for (const std::string number : {"1", "2"}) {
    store(("ttt-memory 9" + number).c_str());
    const Player player(start());
    const std::string name = "unreadable-" + number + ".txt";
    CHECK_CONTAINS(player.text("caption"), name);
    player.click(0);
    BOOST_TEST(support::readFile(folder.filePath("ttt/").toUtf8().constData() + name) ==
               "ttt-memory 9" + number);
  }
}

BOOST_FIXTURE_TEST_CASE(a_window_that_cannot_save_says_so_and_keeps_its_score, Folder) {
  store("a file, where a folder is needed");
  path += "/memory.txt";
  const Player player(start());
  CHECK_CONTAINS(player.text("caption"), "cannot be saved");
  winAsX(player);
  player.press("Play again");
  BOOST_TEST(player.score() == "1 0 0");
}

BOOST_AUTO_TEST_CASE(a_link_is_copied_and_pasted) {
  const Player player({.level = std::nullopt, .seed = 2});
  player.click(4);
  Player::type(Qt::Key_C, Qt::ControlModifier);
  BOOST_TEST((QApplication::clipboard()->text() == "ttt.html#v=2&level=two&seed=2&moves=4&end"));
  QApplication::clipboard()->setText("#<i>=1");
  Player::type(Qt::Key_V, Qt::ControlModifier);
  CHECK_CONTAINS(player.text("caption"), "there is no field '&lt;i&gt;'");
  QApplication::clipboard()->setText("#rows=2&level=two&moves=5");
  player.press("Paste link");
  BOOST_TEST(player.position().toString() == "-----X");
}

BOOST_AUTO_TEST_CASE(two_friends_play_a_game_through_the_clipboard) {
  const Player ann({.seed = 1});
  const Player bob({.seed = 2});
  ann.choose("Opponent", "Friend by link");
  const Player* mover = &ann;
  for (const int cell : {0, 3, 1, 4, 2}) {
    mover->play({cell, 8});
    mover->press("Send your move");
    mover = mover == &ann ? &bob : &ann;
    mover->press("Paste link");
    BOOST_TEST(mover->scene().lastMove.value_or(-1) == cell);
  }
  BOOST_TEST(ann.score() + ", " + bob.score() == "1 0 0, 0 1 0");
}

BOOST_AUTO_TEST_SUITE_END()
