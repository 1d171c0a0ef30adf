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

/// A session whose searches run off the event thread. Every change cancels the search in progress,
/// and an answer from a cancelled search is dropped even if it is already in the event queue.
class Match : public QObject {
  Q_OBJECT

 public:
  /// The computer waits `pause` at least, so that its move can be told from the person's.
  Match(const session::Settings& settings, std::chrono::milliseconds pause);

  const session::Session& session() const { return session_; }
  Scene scene() const;
  bool isThinking() const;
  bool isPersonsTurn() const;

  const std::optional<session::Lesson>& hint() const { return hint_; }

  /// On the move that decided the game: once that is over, and after going back to the move.
  const std::optional<session::Lesson>& lesson() const { return lesson_; }

  /// Does nothing out of turn or on a taken cell.
  void play(int cell);
  void newGame(const session::Settings& settings);
  void undo();
  void redo();
  void goBack();  ///< To the move that decided the game.
  void askForHint();
  void showValues(bool shown);
  void cancelSearch() { search_.cancel(); }

 signals:
  void changed();

  /// Carries an answer from the search thread to the event thread.
  void answered(const ttt::Stop& stop, const std::function<void()>& apply);

 private:
  void positionChanged(std::optional<session::Lesson> lesson = {});
  template <class Work>
  void search(Work work);
  void searchForReply(Level level);
  void searchForAdvice();
  std::vector<int> unvaluedCells() const;

  session::Session session_;
  std::chrono::milliseconds pause_;
  bool awaitsAdvice_ = false;
  bool wantsValues_ = false;
  std::optional<session::Lesson> hint_;
  std::optional<session::Lesson> lesson_;
  std::vector<MoveValue> values_;
  session::Engines engines_;  // Only the search thread touches it.
  SearchThread search_;       // Last, so that it is stopped and joined first.
};

}  // namespace ttt::gui
