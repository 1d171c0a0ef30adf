#pragma once

#include <QObject>
#include <chrono>
#include <functional>
#include <optional>
#include <vector>

#include "ttt/gui/scene.hpp"
#include "ttt/gui/search_thread.hpp"
#include "ttt/session/review.hpp"

namespace ttt::gui {

/// A session whose searches run on another thread, so that the window never freezes. Every change
/// cancels the search in progress, and the answer of a cancelled search is never used.
class Match : public QObject {
  Q_OBJECT

 public:
  /// The computer waits `pause` at least, so that its move can be told from the person's.
  Match(const session::Settings& settings, std::chrono::milliseconds pause);

  const session::Session& session() const { return session_; }
  Scene scene() const;

  /// What the session had to tell on coming to this position.
  const session::News& news() const { return news_; }

  /// Whether the player is waiting for a reply, a hint, a lesson or move values.
  bool isThinking() const;

  /// Whether moves are still to be checked for mistakes. That would give too much away during play,
  /// so it starts when the game is over or the player looks back.
  bool isJudging() const;

  const std::optional<session::Lesson>& hint() const { return hint_; }

  /// The lesson that startLesson() would start. At the end of a game it is on the mistake that
  /// decided it, and while the player looks back it is on the last move, if that was a mistake.
  const std::optional<session::Lesson>& offeredLesson() const { return offeredLesson_; }

  /// The name that was typed for the person who plays a side, if any was.
  const std::string& nameOf(Mark side) const;

  /// Does nothing out of turn or on a taken cell.
  void play(int cell);
  void newGame(const session::Settings& settings);
  void changeOpponent(std::optional<Level> level);
  void setNames(const session::SideNames& playerOneAndTwo);
  void undo();
  void redo();
  void goTo(std::size_t movesMade);
  void playOn();
  void startLesson();
  void goToStep(std::size_t number);
  void askForHint();
  void showValues(bool shown);
  void cancelSearch() { search_.cancel(); }

 signals:
  void changed();

  /// Carries an answer from the search thread to the event thread.
  void answered(const ttt::Stop& stop, const std::function<void()>& apply);

 private:
  void positionChanged();
  template <class Work>
  void search(Work work);
  void searchForReply(Level level);
  void searchForAdvice();
  session::SideNames namesInLessons() const;
  bool needsLesson() const;
  void takeLesson(const std::optional<session::Lesson>& lesson);
  std::vector<int> unvaluedCells() const;

  session::Session session_;
  std::chrono::milliseconds pause_;
  session::SideNames names_;
  session::SideNames namesLastUsed_;  // In the open lesson, or the one on offer.
  session::News news_;
  bool awaitsHint_ = false;
  bool awaitsLesson_ = false;
  bool wantsValues_ = false;
  std::optional<session::Lesson> hint_;
  std::optional<session::Lesson> offeredLesson_;
  std::vector<MoveValue> values_;
  session::Engines engines_;  // Only the search thread touches it.
  SearchThread search_;       // Last, so that it is stopped and joined first.
};

}  // namespace ttt::gui
