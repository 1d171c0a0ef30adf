#include "ttt/gui/live_match.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>
#include <thread>

#include "ttt/gui/pens.hpp"

namespace ttt::gui {
namespace {

constexpr int kMillisecondsBetweenTries = 200;
constexpr int kMillisecondsForLastSave = 2000;
constexpr std::chrono::milliseconds kBetweenPolls{5};

}  // namespace

LiveMatch::LiveMatch(const Start& start, QObject* parent)
    : QObject(parent),
      match_(start.settings, QRandomGenerator::system()->generate64()),
      memory_(start.memoryPath),
      pause_(start.pause) {
  connect(
      this, &LiveMatch::answered, this, [](const std::function<void()>& take) { take(); },
      Qt::QueuedConnection);
  nextTry_.setSingleShot(true);
  connect(&nextTry_, &QTimer::timeout, this, &LiveMatch::catchUp);
  change([&] {
    if (!start.resumes) match_.start(start.settings);
    if (!start.link.empty()) match_.apply({.kind = match::Command::Kind::Open, .text = start.link});
  });
}

void LiveMatch::apply(const match::Command& command) {
  change([&] {
    if (command.kind != match::Command::Kind::Share) return match_.apply(command);
    const std::string link = match_.view().link;
    QGuiApplication::clipboard()->setText(toQt(link));
    match_.tell(match::Notice::LinkCopied, link);
  });
}

void LiveMatch::leave() {
  cancelSearch();
  memory_.exchange(match_, kMillisecondsForLastSave);
}

void LiveMatch::change(const std::function<void()>& makeChange) {
  memory_.exchange(match_);
  makeChange();
  catchUp();
}

// The player never waits for a locked file.
void LiveMatch::catchUp() {
  if (!memory_.exchange(match_)) nextTry_.start(kMillisecondsBetweenTries);
  if (std::exchange(asked_, match_.question()) != match_.question()) {
    cancelSearch();
    isCancelled_ = false;
    if (!asked_.text.empty()) search_ = std::thread(&LiveMatch::search, this, asked_);
  }
  view_ = match_.view();
  emit changed();
}

// Runs on the search thread, and has the event thread take the answer.
void LiveMatch::search(const match::Question& question) try {
  using Clock = std::chrono::steady_clock;
  const auto soonest = Clock::now() + pause_.value_or(std::chrono::milliseconds(question.pause));
  const std::string answer =
      match::answerTo(question.text, engines_, [this] { return isCancelled_.load(); });
  while (question.pause > 0 && !isCancelled_ && Clock::now() < soonest)
    std::this_thread::sleep_for(kBetweenPolls);
  emit answered([this, question, answer] {
    if (!isCancelled_) change([&] { match_.answer(question.text, answer); });
  });
} catch (const session::Stopped&) {
  return;
}

// It returns once the search has ended.
void LiveMatch::cancelSearch() {
  isCancelled_ = true;
  if (search_.joinable()) search_.join();
}

}  // namespace ttt::gui
