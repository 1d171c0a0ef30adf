#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ttt/match/advice.hpp"
#include "ttt/match/command.hpp"
#include "ttt/match/memory.hpp"
#include "ttt/match/view.hpp"

namespace ttt::match {

inline constexpr int kLongestName = 40;

/// What a front end is to do with its store, in this order.
struct Save {
  /// The store cannot be read, so it is to be moved away. Then tell KeptAside, or else tell
  /// CannotSave and write nothing.
  bool setsAside = false;
  /// If it is not empty, write it, and at once tell Saved or CannotSave.
  std::string text{};
};

/// Takes what the player does, and gives what is to be shown. The window and the page both sit on
/// it. It starts no thread, reads no clock and touches no file: it hands out each search as a
/// Question, and what is to be remembered as text.
class Match {
 public:
  /// `chance` must differ from one sitting to the next, even if the seed does not.
  Match(const session::Settings& settings, std::uint64_t chance);

  /// Takes in what the store holds now, and gives what it should hold. The first call goes on with
  /// the last game. Call it before and after every command, answer or notice about a link, when
  /// another tab has saved, and on leaving. A change is offered again until it has been saved.
  Save save(std::string_view stored);
  /// Starts the game that the options ask for, after the first save.
  void start(const session::Settings& settings);

  void apply(const Command& command);
  void tell(Notice notice, const std::string& detail = {});

  View view() const;
  /// "Your games". It costs more than a view, so ask only while it is on show.
  GameList games() const;
  /// What a screen reader has not been told yet: the last move, the result and any advice.
  std::string takeAnnouncement();

  /// The search to run now. Any other may be cancelled.
  const Question& question() const { return advice_.question; }
  /// An answer may come late. It is then never wrong, only unused.
  void answer(std::string_view question, std::string_view answer);

 private:
  /// Where the player was in a game.
  struct Bookmark {
    KeptGame game;
    std::size_t movesMade = game.link.moves.size();
    std::optional<std::size_t> step{};
  };

  // match.cpp: playing and looking back.
  void obey(const Command& command);
  void play(int cell);
  void undo();
  void redo();
  void goTo(std::size_t count);
  void takeStep(int by);
  void playOn();
  void practise(Mark side, std::size_t movesKept);
  void choose(const Command& command);
  void changeOpponent(const session::Settings& chosen);
  void positionChanged();
  void update();

  bool isWithFriend() const { return game_.link.settings.isByLink && !game_.isFinished(); }
  bool isPaused() const { return session_.isComputersTurn() && !game_.playedAgainst; }
  bool givesAdvice() const;
  bool acceptsMoves() const;
  bool canTakeBack() const;
  bool canUndoToLastGame() const;
  bool canRedoToGame() const;
  bool canStep(int by) const;
  bool canPlayOn() const;

  // keeping.cpp: from game to game, and the memory.
  void show(const KeptGame& game);
  void visit(const KeptGame& game);
  void keep(KeptGame after);
  void keepMoves();
  void newGame(session::Settings settings);
  void goBack();
  void open(const std::string& text);
  void takeReply(const session::Link& link);
  void openEntry(const Command& command);
  void removeEntry(const Command& command);
  void setName(int player, const std::string& name);
  void clearScores();
  Bookmark bookmark() const { return {game_, session_.movesMade(), wishes_.step}; }

  // view.cpp, buttons.cpp and caption.cpp: what is shown.
  const session::Names& namesIn(const KeptGame& game) const;
  const session::Step* step() const;
  std::string status() const;
  Scene scene() const;
  void setButtons(View& view) const;
  Button mainButton() const;
  std::vector<std::string> messages() const;
  std::string adviceInWords() const;
  std::string wordsOnFriend() const;
  std::string wordsOnValues() const;
  std::string guidance() const;
  std::vector<std::string> caption() const;

  std::uint64_t seed_;
  std::uint64_t gamesDealt_ = 1;
  Random chance_;
  SharedMemory memory_;
  bool hasRecalled_ = false;

  KeptGame game_;  // The one on show, as this tab last kept it.
  session::Session session_;
  std::optional<Bookmark> cameFrom_;
  std::vector<SharedMemory::Change> restorers_;   // What Undo does after a removal or a clearing.
  std::optional<session::Settings> unnamedGame_;  // The last one, which stays on offer.

  Wishes wishes_;
  Answers answers_;
  Advice advice_;
  session::News news_;
  std::string notice_;
  bool hasRefusedLink_ = false;
  std::string trouble_;  // With the store. It stays until a command after it has been shown.
  bool hasToldCannotSave_ = false;
  std::optional<Position> announcedPosition_;
  std::vector<std::string> announcedMessages_;
};

}  // namespace ttt::match
