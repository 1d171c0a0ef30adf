#include "ttt/gui/match.hpp"

#include <condition_variable>
#include <mutex>

namespace ttt::gui {
namespace {

void sleepUntil(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
}

}  // namespace

Match::Match(const session::Settings& settings, std::chrono::milliseconds pause)
    : session_(settings), pause_(pause) {
  // Stops are requested on the event thread, so this check cannot race with one.
  const auto applyUnlessStopped = [](const std::stop_token& stop,
                                     const std::function<void()>& apply) {
    if (!stop.stop_requested()) apply();
  };
  connect(this, &Match::answered, this, applyUnlessStopped, Qt::QueuedConnection);
  positionChanged();
}

Scene Match::scene() const {
  return {session_.position(),
          session_.lastMove(),
          session_.completedLines(),
          wantsValues_ ? values_ : std::vector<session::MoveValue>{},
          hint_,
          isPersonsTurn()};
}

bool Match::isPersonsTurn() const {
  return !session_.isComputersTurn() && !session_.position().isOver();
}

bool Match::isThinking() const {
  return session_.isComputersTurn() || (wantsHint_ && !hint_) || !unvaluedCells().empty();
}

void Match::play(int cell) {
  if (isPersonsTurn() && session_.play(cell)) positionChanged();
}

void Match::newGame(const session::Settings& settings) {
  session_.newGame(settings);
  positionChanged();
}

void Match::undo() {
  if (session_.undo()) positionChanged();
}

void Match::redo() {
  if (session_.redo()) positionChanged();
}

void Match::askForHint() {
  if (!isPersonsTurn() || wantsHint_) return;
  wantsHint_ = true;
  searchForAdvice();
  emit changed();
}

void Match::showValues(bool shown) {
  wantsValues_ = shown;
  if (isPersonsTurn()) searchForAdvice();
  emit changed();
}

void Match::positionChanged() {
  wantsHint_ = false;
  hint_.reset();
  values_.clear();
  if (const auto level = session_.settings().level; level && session_.isComputersTurn()) {
    searchForReply(*level);
  } else {
    searchForAdvice();
  }
  emit changed();
}

void Match::searchForReply(session::Level level) {
  cancelSearch();
  search_ = std::jthread([this, level, position = session_.position(),
                          random = session_.randomForTurn()](const std::stop_token& stop) {
    const auto soonest = std::chrono::steady_clock::now() + pause_;
    const std::optional<int> cell = engine_.chooseMove(position, level, random, stop);
    if (!cell) return;
    sleepUntil(soonest, stop);
    emit answered(stop, [this, move = *cell] {
      session_.play(move);
      positionChanged();
    });
  });
}

void Match::searchForAdvice() {
  cancelSearch();
  if (!isThinking()) return;
  search_ = std::jthread([this, needsHint = wantsHint_ && !hint_, cells = unvaluedCells(),
                          position = session_.position(),
                          random = session_.randomForTurn()](const std::stop_token& stop) {
    if (needsHint) {
      const auto cell = engine_.chooseMove(position, session::Level::VeryHard, random, stop);
      emit answered(stop, [this, cell] {
        hint_ = cell;
        emit changed();
      });
    }
    for (const int cell : cells) {
      const auto found = engine_.valueOf(position, cell, stop);
      if (!found) return;
      emit answered(stop, [this, value = *found] {
        values_.push_back(value);
        emit changed();
      });
    }
  });
}

std::vector<int> Match::unvaluedCells() const {
  std::vector<int> cells = wantsValues_ ? session_.position().legalMoves() : std::vector<int>{};
  for (const session::MoveValue& value : values_) std::erase(cells, value.cell);
  return cells;
}

}  // namespace ttt::gui
