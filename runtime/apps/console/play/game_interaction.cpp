#include "game_interaction.hpp"

#include "menu.hpp"
#include "ttt/console/review.hpp"
#include "ttt/console/thinking_sign.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::console {
namespace {

template <class Value>
std::string refusalFor(const cli::Names<Value>& choices) {
  std::vector<std::string> words(choices.size());
  std::ranges::transform(choices, words.begin(), [](const auto& choice) { return choice.first; });
  return "Please type " + listed(words, "or") + '.';
}

}  // namespace

void GameInteraction::run() {
  chooseDialogue();
  if (!session_.position().isOver()) terminal_.out << dialogue_->introduction();
  if (session_.standing() != session::Standing::Counts)
    terminal_.out << session::noteOn(session_.standing()) << '\n';
  do {
    playOut();
  } while (playsOn());
}

// The one that suits the session's game and opponent.
void GameInteraction::chooseDialogue() {
  const session::Settings& settings = session_.settings();
  if (settings.level) {
    dialogue_ = makePromptDialogue(session_, playersAgainst("Computer", settings), terminal_);
    return;
  }
  if (!people_) {
    people_ = {prompter_.askName("Enter player one's name: ", "Player 1"),
               prompter_.askName("Enter player two's name: ", "Player 2")};
    terminal_.out << '\n';
  }
  dialogue_ = settings.rules.hasLayers() ? makePromptDialogue(session_, *people_, terminal_)
                                         : makeRefereeDialogue(session_, *people_, terminal_);
}

session::Reviewer GameInteraction::reviewer() {
  return {engine(), [this](int cell) { return dialogue_->nameOfCell(cell); },
          dialogue_->namesInLessons()};
}

void GameInteraction::playOut() {
  while (true) {
    if (const auto level = session_.settings().level; level && session_.isComputersTurn()) {
      session_.play(think(terminal_, engine(), [&] {
        return engine().chooseMove(session_.position(), *level, session_.randomForTurn());
      }));
    }
    const session::News news = session_.takeNews();
    for (const auto& [position, cell] : news.moves) {
      if (session_.isComputer(position.sideToMove()))
        terminal_.out << "The computer plays " << spokenName(cell) << ".\n";
    }
    terminal_.out << dialogue_->turn();
    if (news.nobodyCanWin) terminal_.out << session::kNobodyCanWin << '\n';
    if (session_.position().isOver()) break;
    takeTurn();
  }
  terminal_.out << dialogue_->result();
}

// Returns once the position has changed.
void GameInteraction::takeTurn() {
  while (true) {
    const Request request = dialogue_->ask(prompter_);
    switch (request.kind) {
      case Request::Kind::Move:
        usesLabels_ = request.isLabelled;
        session_.play(request.cell);
        return;
      case Request::Kind::Menu: return startFromMenu();
      case Request::Kind::Link: showLink(); break;
      case Request::Kind::Help: terminal_.out << dialogue_->help() << '\n'; break;
      case Request::Kind::Lines: terminal_.out << dialogue_->allLines(); break;
      case Request::Kind::Hint: showHint(); break;
      case Request::Kind::Undo:
        if (undo()) return;
        break;
      case Request::Kind::Redo:
        if (redo()) return;
        break;
    }
  }
}

// A person who types b1 is answered "B2 (4)", which also matches the numbers on the screen. A
// program always reads one form.
std::string GameInteraction::spokenName(int cell) const {
  std::string name = dialogue_->nameOfCell(cell);
  if (!usesLabels_ || !terminal_.isInteractive()) return name;
  return session::labelOf(session_.position().rules(), cell) + " (" + name + ')';
}

// A prompt does not end its line unless a person has typed the answer there.
void GameInteraction::showLink() {
  terminal_.out << (terminal_.isInteractive() ? "" : "\n") << session::textOf(session_.link())
                << '\n';
}

void GameInteraction::startFromMenu() {
  session_.newGame(askGameAndLevel(prompter_, session_.settings()));
  terminal_.out << '\n';
  chooseDialogue();
  terminal_.out << dialogue_->introduction();
}

void GameInteraction::showHint() {
  const auto hint = think(terminal_, engine(), [this] { return reviewer().hint(session_); });
  terminal_.out << "Hint: play " << spokenName(hint.move.cell) << ".\n" << wrapped(hint.text());
}

bool GameInteraction::undo() {
  if (session_.canUndo() && !session_.undoLeavesGame()) return session_.undo();
  if (!session_.undo()) {
    terminal_.out << "There is nothing to undo.\n";
    return false;
  }
  terminal_.out << "This is the game before. Type redo to leave it again.\n";
  chooseDialogue();
  return true;
}

bool GameInteraction::redo() {
  if (!session_.redo()) {
    terminal_.out << "There is nothing to redo.\n";
    return false;
  }
  chooseDialogue();
  return true;
}

// After a game: names the move that decided it, and starts another or goes back into this one.
bool GameInteraction::playsOn() {
  const auto lesson =
      think(terminal_, engine(), [this] { return reviewer().turningPoint(session_); });
  showEnding(lesson);
  steps_.clear();
  while (true) {
    const Reply reply = askToPlayAgain(lesson.has_value());
    if (lesson && (reply == Reply::Next || reply == Reply::Previous)) {
      stepThrough(*lesson, reply == Reply::Next);
      continue;
    }
    if (lesson && reply == Reply::Back) {
      while (session_.position().ply() > lesson->move.position.ply() && session_.undo()) continue;
      return true;
    }
    if (reply != Reply::Link) steps_.clear();
    switch (reply) {
      case Reply::Lines: terminal_.out << dialogue_->allLines(); break;
      case Reply::Review:
        terminal_.out << '\n';
        writeReview(terminal_, engine(), session_, dialogue_->naming(),
                    dialogue_->namesInLessons());
        break;
      case Reply::Undo: undo(); return true;
      case Reply::Redo: redo(); return true;
      case Reply::Link: showLink(); break;
      case Reply::Menu: startFromMenu(); return true;
      case Reply::Yes:
        session_.newGame();
        if (session_.settings().alternates)
          terminal_.out << toChar(session_.position().sideToMove()) << " moves first.\n";
        return true;
      default: return false;
    }
  }
}

// A screen has no room for a second board, so a person sees the win by stepping through it.
void GameInteraction::showEnding(const std::optional<session::Lesson>& lesson) {
  if (lesson) terminal_.out << wrapped(lesson->text());
  if (lesson && !lesson->continuation.empty() && !terminal_.isInteractive()) {
    terminal_.out << keyToNumberedMarks(*lesson, dialogue_->namesInLessons()) << '\n'
                  << drawBoard(Diagram(*lesson), dialogue_->naming(), terminal_) << '\n';
  }
  terminal_.out << "You may also type " << (lesson ? "next to see why, back to retry, " : "undo, ")
                << (session_.position().rules().countsLines() ? "lines, " : "")
                << "review, link or menu.\n";
}

GameInteraction::Reply GameInteraction::askToPlayAgain(bool hasLesson) {
  cli::Names<Reply> replies{{"yes", Reply::Yes}, {"no", Reply::No}, {"undo", Reply::Undo}};
  if (hasLesson)
    replies.insert(replies.end(),
                   {{"back", Reply::Back}, {"next", Reply::Next}, {"previous", Reply::Previous}});
  if (session_.canRedo()) replies.emplace_back("redo", Reply::Redo);
  if (session_.position().rules().countsLines()) replies.emplace_back("lines", Reply::Lines);
  replies.insert(replies.end(),
                 {{"review", Reply::Review}, {"link", Reply::Link}, {"menu", Reply::Menu}});
  const std::string refusal = refusalFor(replies);
  replies.insert(replies.end(), {{"y", Reply::Yes}, {"n", Reply::No}});

  // Enter walks through a lesson, and then returns to its mistake.
  const char* usual = "yes";
  if (!steps_.empty()) usual = step_ + 1 < steps_.size() ? "next" : "back";
  return prompter_.choose("Play again? (yes/no) ", usual, replies, refusal);
}

// Either word opens the lesson at its first step.
void GameInteraction::stepThrough(const session::Lesson& lesson, bool goesForward) {
  if (steps_.empty()) {
    steps_ =
        think(terminal_, engine(), [&] { return reviewer().stepsOf(session_.moves(), lesson); });
    step_ = 0;
  } else if (goesForward) {
    step_ = std::min(step_ + 1, steps_.size() - 1);
  } else if (step_ > 0) {
    --step_;
  }
  const session::Step& step = steps_[step_];
  terminal_.out << '\n'
                << drawBoard(Diagram(step), dialogue_->naming(), terminal_) << '\n'
                << wrapped(session::nameOfStep(step_, steps_.size()) + ": " + step.words)
                << "Type next or previous to step, or back to try that move again.\n";
}

}  // namespace ttt::console
