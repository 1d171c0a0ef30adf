#include "game_interaction.hpp"

#include "menu.hpp"
#include "ttt/console/review.hpp"
#include "ttt/console/thinking_sign.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::console {

void GameInteraction::run() {
  chooseDialogue();
  if (!session_.position().isOver()) terminal_.out << dialogue_->introduction();
  if (session_.settings().isByLink) return playByLink();
  if (session_.standing() != session::Standing::Counts)
    terminal_.out << session::noteOn(session_.standing()) << '\n';
  do {
    playOut();
  } while (playsOn());
}

// The one that suits the session's game and opponent.
void GameInteraction::chooseDialogue() {
  const session::Settings& settings = session_.settings();
  if (settings.level || settings.isByLink) {
    Players players{"You", settings.level ? "Computer" : "Friend"};
    if (settings.person == Mark::O) std::swap(players[0], players[1]);
    dialogue_ = makePromptDialogue(session_, players, terminal_);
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

// Against a friend there is one move to make, and then a link to send.
void GameInteraction::playByLink() {
  const bool wasOver = session_.position().isOver();
  if (const auto last = session_.lastMove())
    terminal_.out << "Your friend played " << dialogue_->nameOfCell(*last) << ".\n";
  if (session_.isPersonsTurn()) {
    terminal_.out << dialogue_->turn();
    takeTurn();
  }
  terminal_.out << dialogue_->turn() << (session_.position().isOver() ? dialogue_->result() : "")
                << (wasOver ? "To learn from this game, give its link to ttt review --open."
                            : "Send this link to your friend:\n" + session::textOf(session_.link()))
                << '\n';
}

// Returns once the position has changed.
void GameInteraction::takeTurn() {
  Request request = dialogue_->ask(prompter_);
  for (; !request.word.empty(); request = dialogue_->ask(prompter_)) {
    if (obey(request.word)) return;
  }
  usesLabels_ = request.isLabelled;
  session_.play(request.cell);
}

// Gives whether the position has changed.
bool GameInteraction::obey(const std::string& word) {
  if (word == "help") {
    terminal_.out << dialogue_->help() << '\n';
  } else if (word == "lines") {
    terminal_.out << dialogue_->allLines();
  } else if (session_.settings().isByLink) {
    terminal_.out << "Against a friend, you can only make your move, or quit.\n";
  } else if (word == "hint") {
    showHint();
  } else if (word == "link") {
    showLink();
  } else if (word == "review") {
    terminal_.out << '\n';
    writeReview(terminal_, engine(), session_, dialogue_->naming(), dialogue_->namesInLessons());
  } else if (word == "menu") {
    startFromMenu();
    return true;
  } else {
    return undoOrRedo(word);
  }
  return false;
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

bool GameInteraction::undoOrRedo(const std::string& word) {
  if (word == "undo" && session_.undoLeavesGame())
    terminal_.out << "This is the game before. Type redo to leave it again.\n";
  if (!(word == "undo" ? session_.undo() : session_.redo())) {
    terminal_.out << "There is nothing to " << word << ".\n";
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
    const std::string reply = askToPlayAgain(lesson.has_value());
    if (lesson && (reply == "next" || reply == "previous")) {
      stepThrough(*lesson, reply == "next");
      continue;
    }
    if (lesson && reply == "back") {
      while (session_.position().ply() > lesson->move.position.ply() && session_.undo()) continue;
      return true;
    }
    if (reply == "yes") {
      session_.newGame();
      if (session_.settings().alternates)
        terminal_.out << toChar(session_.position().sideToMove()) << " moves first.\n";
    }
    if (reply == "yes" || reply == "no") return reply == "yes";
    if (reply != "link") steps_.clear();
    if (obey(reply)) return true;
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

std::string GameInteraction::askToPlayAgain(bool hasLesson) {
  std::vector<std::string> replies{"yes", "no", "undo"};
  if (hasLesson) replies.insert(replies.end(), {"back", "next", "previous"});
  if (session_.canRedo()) replies.emplace_back("redo");
  if (session_.position().rules().countsLines()) replies.emplace_back("lines");
  replies.insert(replies.end(), {"review", "link", "menu"});

  // Enter walks through a lesson, and then returns to its mistake.
  const char* usual = "yes";
  if (!steps_.empty()) usual = step_ + 1 < steps_.size() ? "next" : "back";
  return prompter_.chooseWord("Play again? (yes/no) ", usual, replies);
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
