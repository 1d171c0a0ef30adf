// What each button says and does.
#include "ttt/match/match.hpp"

namespace ttt::match {
namespace {

Button offer(const char* words, Command::Kind kind) { return {words, {kind}, true, true}; }

}  // namespace

Button Match::mainButton() const {
  using Kind = Command::Kind;
  if (wishes_.step) return offer("Try a better move", Kind::TryAgain);
  if (game_.awaitsSending())
    return offer(session_.moves().empty() ? "Send the invitation" : "Send your move", Kind::Share);
  if (isPaused()) return offer("Play on", Kind::PlayOn);
  if (game_.standing == session::Standing::Practice && cameFrom_ && !session_.isLookingBack())
    return {cameFrom_->step ? "Back to the lesson" : "Back to the game", {Kind::BackToGame}, true};
  if (advice_.lesson)
    return offer(advice_.lesson->isMistake ? "Back to the mistake" : "See what happened",
                 Kind::StartLesson);
  if (canPlayOn()) return offer("Play on", Kind::PlayOn);
  if (game_.link.settings.isByLink && !session_.isPerson(session_.lastPosition().sideToMove()))
    return {"Send it again", {Kind::Share}, true};
  return {};
}

void Match::setButtons(View& view) const {
  using Kind = Command::Kind;
  view.previous = {"Previous", {Kind::Previous}, canStep(-1)};
  view.main = mainButton();
  view.next = {"Next", {Kind::Next}, canStep(1)};
  if (advice_.lesson && view.main.command.kind == Kind::BackToGame)
    view.next = {"Lesson", {Kind::StartLesson}, true};

  view.undo = {"Undo", {Kind::Undo}, !restorers_.empty() || canTakeBack() || canUndoToLastGame()};
  view.redo = {"Redo", {Kind::Redo}, session_.canRedo() || canRedoToGame()};
  view.hint = {"Hint", {Kind::Hint}, acceptsMoves() && givesAdvice()};
  view.values = {"Values", {Kind::ToggleValues}, givesAdvice()};
  view.newGame = {"New game", {Kind::NewGame}, true};
  if (session_.position().isOver()) {
    view.newGame.words = game_.link.settings.isByLink ? "Rematch" : "Play again";
    view.newGame.isOffered = !game_.awaitsSending();
  }
  view.clearScores = {"Clear scores", {Kind::ClearScores}, !memory_->scores.empty()};
}

}  // namespace ttt::match
