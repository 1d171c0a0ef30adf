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

std::optional<session::Lesson> lessonToOffer(const session::Reviewer& reviewer,
                                             const session::Session& session) {
  if (session.lesson()) return reviewer.lessonOf(session.moves(), session.movesMade());
  if (session.position().isOver()) return reviewer.turningPoint(session);
  const std::size_t last = session.movesMade() - 1;
  if (!reviewer.isMistake(session.moves()[last])) return {};
  return reviewer.lessonOf(session.moves(), last);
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
  Scene scene{.position = session_.position(),
              .lastMove = session_.lastMove(),
              .lines = session::linesToShow(session_.position(), session_.lastMove()),
              .acceptsMoves = session_.isPersonsTurn()};
  if (wantsValues_) scene.values = values_;
  if (hint_) scene.hint = hint_->move.cell;
  if (const auto& lesson = session_.lesson() ? session_.lesson() : offeredLesson_)
    scene.mistake = lesson->move.cell;
  if (const session::Step* step = session_.step()) {
    scene.position = step->position;
    scene.lastMove = step->move;
    scene.lines = step->lines;
    scene.bestMove = step->best;
    scene.imagined = session_.position().empty() ^ step->position.empty();
  }
  return scene;
}

bool Match::isThinking() const {
  return session_.isComputersTurn() || awaitsHint_ || awaitsLesson_ || !unvaluedCells().empty();
}

bool Match::isJudging() const {
  return (session_.position().isOver() || session_.isLookingBack()) &&
         session_.mistakes().size() < session_.moves().size();
}

const std::string& Match::nameOf(Mark side) const {
  return names_[side == session_.settings().person ? 0 : 1];
}

void Match::play(int cell) {
  if (session_.isPersonsTurn() && session_.play(cell)) positionChanged();
}

void Match::newGame(const session::Settings& settings) {
  session_.newGame(settings);
  positionChanged();
}

void Match::changeOpponent(std::optional<Level> level) {
  session_.changeOpponent(level);
  positionChanged();
}

void Match::setNames(const session::SideNames& playerOneAndTwo) {
  names_ = playerOneAndTwo;
  awaitsLesson_ = needsLesson();
  if (!session_.isComputersTurn()) searchForAdvice();
  emit changed();
}

void Match::undo() {
  if (session_.undo()) positionChanged();
}

void Match::redo() {
  if (session_.redo()) positionChanged();
}

void Match::goTo(std::size_t movesMade) {
  session_.goTo(movesMade);
  positionChanged();
}

void Match::playOn() {
  session_.playOn();
  positionChanged();
}

void Match::startLesson() {
  if (!offeredLesson_) return;
  session_.startLesson(*offeredLesson_);
  positionChanged();
}

void Match::goToStep(std::size_t number) {
  if (session_.goToStep(number)) positionChanged();
}

void Match::askForHint() {
  if (!session_.isPersonsTurn() || awaitsHint_ || hint_) return;
  awaitsHint_ = true;
  searchForAdvice();
  emit changed();
}

void Match::showValues(bool shown) {
  wantsValues_ = shown;
  if (!session_.isComputersTurn()) searchForAdvice();
  emit changed();
}

void Match::positionChanged() {
  news_ = session_.takeNews();
  awaitsHint_ = false;
  awaitsLesson_ = needsLesson();
  hint_.reset();
  offeredLesson_.reset();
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

// What the player is waiting for comes first, and each answer is shown as it arrives.
void Match::searchForAdvice() {
  if (!isThinking() && !isJudging()) return cancelSearch();
  search([this, sides = namesInLessons(), needsHint = awaitsHint_, writesLesson = awaitsLesson_,
          cells = unvaluedCells(), judges = isJudging()](
             session::Engine& engine, const session::Session& session, const Stop& stop) {
    const Position& position = session.position();
    const session::Reviewer reviewer(
        engine, [&](int cell) { return session::labelOf(position.rules(), cell); }, sides);
    if (needsHint) {
      emit answered(stop, [this, hint = reviewer.hint(session)] {
        hint_ = hint;
        awaitsHint_ = false;
      });
    }
    if (writesLesson) {
      emit answered(stop,
                    [this, lesson = lessonToOffer(reviewer, session)] { takeLesson(lesson); });
    }
    for (const int cell : cells) {
      emit answered(stop,
                    [this, value = engine.valueOf(position, cell)] { values_.push_back(value); });
    }
    for (std::size_t i = session.mistakes().size(); judges && i < session.moves().size(); ++i) {
      emit answered(stop, [this, i, isMistake = reviewer.isMistake(session.moves()[i])] {
        session_.judge(i, isMistake);
      });
    }
  });
}

session::SideNames Match::namesInLessons() const {
  return session::namesInLessons(session_.settings(), {nameOf(Mark::X), nameOf(Mark::O)});
}

// An open lesson is written again if the players' names have changed.
bool Match::needsLesson() const {
  if (session_.lesson()) return namesLastUsed_ != namesInLessons();
  return session_.position().isOver() || (session_.isLookingBack() && session_.movesMade() > 0);
}

void Match::takeLesson(const std::optional<session::Lesson>& lesson) {
  awaitsLesson_ = false;
  namesLastUsed_ = namesInLessons();
  if (lesson && session_.lesson()) {
    const std::size_t step = session_.stepNumber();
    session_.startLesson(*lesson);
    session_.goToStep(step);
  } else {
    offeredLesson_ = lesson;
  }
}

std::vector<int> Match::unvaluedCells() const {
  if (!wantsValues_ || session_.stepNumber() > 0) return {};
  std::vector<int> cells = session_.position().legalMoves();
  for (const MoveValue& value : values_) std::erase(cells, value.cell);
  return cells;
}

}  // namespace ttt::gui
