#include "ttt/gui/match.hpp"

#include <thread>

#include "ttt/session/wording.hpp"

namespace ttt::gui {
namespace {

void sleepUntil(std::chrono::steady_clock::time_point time, const Stop& stop) {
  constexpr std::chrono::milliseconds kBetweenPolls{5};
  while (!stop() && std::chrono::steady_clock::now() < time) {
    std::this_thread::sleep_for(kBetweenPolls);
  }
}

}  // namespace

Match::Match(const session::Settings& settings, std::chrono::milliseconds pause)
    : session_(settings), pause_(pause) {
  // Stops are requested on the event thread, so this check cannot race with one.
  const auto applyUnlessStopped = [this](const Stop& stop, const std::function<void()>& apply) {
    if (stop()) return;
    apply();
    emit changed();
  };
  connect(this, &Match::answered, this, applyUnlessStopped, Qt::QueuedConnection);
  positionChanged();
}

Scene Match::scene() const {
  return {session_.position(),
          session_.lastMove(),
          session_.completedLines(),
          wantsValues_ ? values_ : std::vector<MoveValue>{},
          hint_ ? std::optional(hint_->move.cell) : std::nullopt,
          isPersonsTurn(),
          true,
          lesson_};
}

bool Match::isPersonsTurn() const {
  return !session_.isComputersTurn() && !session_.position().isOver();
}

bool Match::isThinking() const {
  return session_.isComputersTurn() || awaitsAdvice_ || !unvaluedCells().empty();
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

void Match::goBack() {
  if (!lesson_) return;
  session_.goBackTo(lesson_->move);
  positionChanged(lesson_);
}

void Match::askForHint() {
  if (!isPersonsTurn() || awaitsAdvice_ || hint_) return;
  awaitsAdvice_ = true;
  searchForAdvice();
  emit changed();
}

void Match::showValues(bool shown) {
  wantsValues_ = shown;
  if (isPersonsTurn()) searchForAdvice();
  emit changed();
}

void Match::positionChanged(std::optional<session::Lesson> lesson) {
  awaitsAdvice_ = session_.position().isOver();
  hint_.reset();
  lesson_ = std::move(lesson);
  values_.clear();
  if (const auto level = session_.settings().level; level && session_.isComputersTurn()) {
    searchForReply(*level);
  } else {
    searchForAdvice();
  }
  emit changed();
}

// Runs `work(engine, a copy of the session, stop)` on the search thread.
template <class Work>
void Match::search(Work work) {
  search_.start([this, work, session = session_](const Stop& stop) {
    session::Engine& engine = engines_.of(session.position().rules());
    engine.stopOn(stop);
    try {
      work(engine, session, stop);
    } catch (const session::Stopped&) {
      return;
    }
  });
}

void Match::searchForReply(Level level) {
  search([this, level](session::Engine& engine, const session::Session& session, const Stop& stop) {
    const auto soonest = std::chrono::steady_clock::now() + pause_;
    const int cell = engine.chooseMove(session.position(), level, session.randomForTurn());
    sleepUntil(soonest, stop);
    emit answered(stop, [this, cell] {
      session_.play(cell);
      positionChanged();
    });
  });
}

void Match::searchForAdvice() {
  if (!isThinking()) return cancelSearch();
  search([this, needsAdvice = awaitsAdvice_, cells = unvaluedCells()](
             session::Engine& engine, const session::Session& session, const Stop& stop) {
    const Position& position = session.position();
    if (needsAdvice) {
      const session::Reviewer reviewer(
          engine, [&](int cell) { return session::labelOf(position.rules(), cell); });
      const auto lesson = position.isOver() ? reviewer.turningPoint(session) : std::nullopt;
      const auto hint = position.isOver() ? std::nullopt : std::optional(reviewer.hint(session));
      emit answered(stop, [this, lesson, hint] {
        lesson_ = lesson;
        hint_ = hint;
        awaitsAdvice_ = false;
      });
    }
    for (const int cell : cells) {
      emit answered(stop,
                    [this, value = engine.valueOf(position, cell)] { values_.push_back(value); });
    }
  });
}

std::vector<int> Match::unvaluedCells() const {
  std::vector<int> cells = wantsValues_ ? session_.position().legalMoves() : std::vector<int>{};
  for (const MoveValue& value : values_) std::erase(cells, value.cell);
  return cells;
}

}  // namespace ttt::gui
