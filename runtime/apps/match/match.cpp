// How the game on show changes. keeping.cpp goes from game to game, and view.cpp shows it.
#include "ttt/match/match.hpp"

#include <utility>

#include "choices.hpp"
#include "ttt/ascii.hpp"
#include "ttt/games.hpp"

namespace ttt::match {
namespace {

// Without control characters, which could break a line of the memory.
std::string nameIn(std::string text) {
  std::erase_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; });
  return std::string(trimmed(text));
}

bool computerPlays(const Rules& rules) { return games::searchFor(rules) != games::Search::None; }

}  // namespace

Match::Match(const session::Settings& settings, std::uint64_t chance)
    : seed_(settings.seed), chance_(chance), game_{{settings}}, session_(settings) {
  positionChanged();
  update();
}

void Match::apply(const Command& command) {
  notice_.clear();
  hasRefusedLink_ = false;
  if (!announcedMessages_.empty() && announcedMessages_.front() == trouble_) trouble_.clear();
  obey(command);
  update();
}

void Match::obey(const Command& command) {
  using Kind = Command::Kind;
  switch (command.kind) {
    case Kind::Play: return play(command.number);
    case Kind::Undo: return undo();
    case Kind::Redo: return redo();
    case Kind::NewGame: return newGame(session_.settings());
    case Kind::Open: return open(command.text);
    case Kind::Share: return;
    case Kind::ClearScores: return clearScores();
    case Kind::OpenGame: return openEntry(command);
    case Kind::RemoveGame: return removeEntry(command);
    case Kind::ChooseGame:
    case Kind::ChooseOpponent:
    case Kind::ChooseMark:
    case Kind::ChooseFirst: return choose(command);
    case Kind::SetName: return setName(command.number == 0 ? 0 : 1, nameIn(command.text));
    case Kind::GoTo: return goTo(static_cast<std::size_t>(command.number));
    case Kind::Previous: return takeStep(-1);
    case Kind::Next: return takeStep(1);
    case Kind::PlayOn: return playOn();
    case Kind::StartLesson:
      if (wishes_.step || !advice_.lesson) return;
      goTo(advice_.lesson->move.position.ply() - session_.settings().from.ply());
      wishes_.step = 0;
      return;
    case Kind::TryAgain:
      if (wishes_.step) practise(session_.position().sideToMove(), session_.movesMade());
      return;
    case Kind::BackToGame:
      if (game_.standing == session::Standing::Practice) goBack();
      return;
    case Kind::Hint: wishes_.hint = acceptsMoves() && givesAdvice(); return;
    case Kind::ToggleValues:
      if (!givesAdvice()) return;
      wishes_.values = !wishes_.values;
      return memory_.change([on = wishes_.values](Memory& memory) { memory.showsValues = on; });
  }
}

void Match::answer(std::string_view question, std::string_view answer) {
  if (question.empty() || question != advice_.question.text) return;
  answers_.emplace(question, answer);
  update();
}

// What the player may do.

bool Match::givesAdvice() const {
  return !isWithFriend() && computerPlays(session_.settings().rules);
}

// Nobody may move in the imagined steps of a lesson, or try moves out behind a friend's back.
bool Match::acceptsMoves() const {
  return session_.isPersonsTurn() && wishes_.step.value_or(0) == 0 &&
         !(isWithFriend() && session_.isLookingBack());
}

bool Match::canTakeBack() const {
  return session_.hasPersonsMove() && (!isWithFriend() || game_.awaitsSending());
}

bool Match::canUndoToLastGame() const { return cameFrom_ && !session_.hasPersonsMove(); }

bool Match::canRedoToGame() const {
  return game_.standing == session::Standing::Practice && cameFrom_ &&
         startsWith(cameFrom_->game.link, game_.link);
}

bool Match::canStep(int by) const {
  const std::size_t at = wishes_.step.value_or(session_.movesMade());
  const std::size_t count = wishes_.step ? advice_.steps.size() : session_.moves().size() + 1;
  return by < 0 ? at > 0 : at + 1 < count;
}

bool Match::canPlayOn() const {
  return isPaused() || (session_.isLookingBack() && !session_.isPersonsTurn() && !wishes_.step &&
                        !isWithFriend());
}

// Moves.

void Match::play(int cell) {
  if (!scene().position.isLegal(cell)) return;
  const bool wasPlayed =
      session_.isLookingBack() && cell == session_.moves()[session_.movesMade()].cell;
  if (wishes_.step == 0U && wasPlayed) return takeStep(1);
  if (!acceptsMoves()) {
    if (wishes_.step)
      notice_ = "This is only a lesson. To play from before it, press “Try a better move”.";
    return;
  }
  if (wasPlayed) {
    goTo(session_.movesMade() + 1);
    if (!session_.isPersonsTurn()) goTo(session_.movesMade() + 1);
    return;
  }
  if (session_.isLookingBack()) practise(session_.settings().person, session_.movesMade());
  restorers_.clear();
  session_.play(cell);
  keepMoves();
}

void Match::undo() {
  if (!restorers_.empty()) {
    memory_.change(restorers_.back());
    return restorers_.pop_back();
  }
  if (canUndoToLastGame()) return goBack();
  if (!canTakeBack()) return;
  session::Session shorter = session_;
  shorter.undo();
  if (game_.isFinished()) return practise(session_.settings().person, shorter.movesMade());
  session_ = shorter;
  KeptGame after = game_;
  after.link = session_.link();
  keep(after);
  positionChanged();
}

void Match::redo() {
  if (session_.redo()) return keepMoves();
  if (canRedoToGame()) goBack();
}

void Match::goTo(std::size_t count) {
  session_.goTo(count);
  positionChanged();
}

void Match::takeStep(int by) {
  if (!canStep(by)) return;
  if (!wishes_.step) return goTo(session_.movesMade() + by);
  *wishes_.step += by;
  wishes_.hint = false;
}

void Match::playOn() {
  if (isPaused()) return keepMoves();
  if (canPlayOn()) practise(session_.settings().person, session_.movesMade());
}

// The game on show stays as it is, and its copy never counts. The computer stands in for a friend.
void Match::practise(Mark side, std::size_t movesKept) {
  session::Link link = game_.link;
  link.moves.resize(movesKept);
  if (std::exchange(link.settings.isByLink, false) && computerPlays(link.settings.rules))
    link.settings.level = Level::VeryHard;
  if (link.settings.level) link.settings.person = side;
  const KeptGame practice{
      .link = link, .standing = session::Standing::Practice, .names = game_.names};
  memory_.change([practice](Memory& memory) { memory.games.add(practice); });
  visit(practice);
}

// Choices.

void Match::choose(const Command& command) {
  auto chosen = afterChoice(command, session_.settings(), unnamedGame_);
  if (!chosen) return;
  if (chosen->level && !computerPlays(chosen->rules)) {
    notice_ = "The computer cannot play misère on a board this large, but two people can.";
    if (command.kind == Command::Kind::ChooseOpponent) return;
    chosen->level.reset();
  }
  const bool carriesOn = command.kind == Command::Kind::ChooseOpponent &&
                         !game_.link.settings.isByLink && !chosen->isByLink && !game_.isOver();
  if (carriesOn) return changeOpponent(*chosen);
  newGame(*chosen);
}

// The game keeps its name, so that a bookmark still finds it.
void Match::changeOpponent(const session::Settings& chosen) {
  KeptGame after = game_.isBlank() ? KeptGame{{chosen}} : game_;
  after.link.settings = chosen;
  const std::size_t made = session_.movesMade();
  session_ = session::Session::opening(after.link);
  keep(after);
  goTo(made);
}

void Match::positionChanged() {
  news_ = session_.takeNews();
  wishes_ = {.values = wishes_.values};
  if (!isNamedGame(session_.settings())) unnamedGame_ = session_.settings();
}

void Match::update() {
  const session::Settings& settings = session_.settings();
  session::Names names = settings.isByLink ? session::Names{} : namesIn(game_);
  if (settings.person == Mark::O) std::swap(names[0], names[1]);
  advice_ = givesAdvice() && !isPaused()
                ? adviceFor(session_, wishes_, session::namesInLessons(settings, names), answers_)
                : Advice();
  if (!advice_.reply) return;
  answers_.clear();  // Or the next reply from here would come with no pause.
  session_.play(*advice_.reply);
  keepMoves();
  update();
}

}  // namespace ttt::match
