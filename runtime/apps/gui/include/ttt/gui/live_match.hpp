#pragma once

#include <QObject>
#include <QTimer>
#include <atomic>
#include <chrono>
#include <functional>
#include <optional>
#include <thread>

#include "ttt/gui/memory_file.hpp"

namespace ttt::gui {

/// How a window starts.
struct Start {
  session::Settings settings{};
  bool resumes = false;  ///< The remembered game, if any, takes the place of `settings`.
  std::string link{};    ///< A game to open.
  QString memoryPath{};
  std::optional<std::chrono::milliseconds> pause{};  ///< Before a reply, in place of the usual one.
};

/// Gives a match what it does without: a thread for its searches, so that the window never freezes,
/// a clock, a clipboard and a file.
class LiveMatch : public QObject {
  Q_OBJECT

 public:
  LiveMatch(const Start& start, QObject* parent);
  ~LiveMatch() override { cancelSearch(); }

  const match::View& view() const { return view_; }
  match::GameList games() const { return match_.games(); }
  std::string takeAnnouncement() { return match_.takeAnnouncement(); }

  void apply(const match::Command& command);
  /// Takes in what other windows have saved, and saves what this one has not.
  void catchUp();
  /// Ends the search, and tries once more to save.
  void leave();

 signals:
  void changed();
  /// From the search thread, with what the event thread is to do.
  void answered(const std::function<void()>& takeAnswer);

 private:
  void change(const std::function<void()>& makeChange);
  void search(const match::Question& question);
  void cancelSearch();

  match::Match match_;
  match::View view_;
  MemoryFile memory_;
  QTimer nextTry_;
  std::optional<std::chrono::milliseconds> pause_;
  match::Question asked_;
  session::Engines engines_;  // Only the search thread touches it.
  std::atomic<bool> isCancelled_ = false;
  std::thread search_;
};

}  // namespace ttt::gui
