#pragma once

#include "dialogue.hpp"
#include "prompter.hpp"

namespace ttt::console {

/// Runs games, one after another: the turns, and what follows each game.
class GameInteraction {
 public:
  GameInteraction(const Terminal& terminal, Prompter& prompter, session::Session session)
      : terminal_(terminal), prompter_(prompter), session_(std::move(session)) {}

  /// Returns when the players want no more. It may also end by throwing Goodbye.
  void run();

 private:
  void chooseDialogue();
  void playOut();
  void playByLink();
  void takeTurn();
  bool obey(const std::string& word);
  void showHint();
  void showLink();
  void startFromMenu();
  std::string spokenName(int cell) const;
  bool undoOrRedo(const std::string& word);

  bool playsOn();
  void showEnding(const std::optional<session::Lesson>& lesson);
  std::string askToPlayAgain(bool hasLesson);
  void stepThrough(const session::Lesson& lesson, bool goesForward);

  session::Engine& engine() { return engines_.of(session_.position().rules()); }
  session::Reviewer reviewer();

  const Terminal& terminal_;
  Prompter& prompter_;
  session::Session session_;
  session::Engines engines_;
  std::optional<Players> people_;  ///< Their names, once two people have played.
  std::unique_ptr<Dialogue> dialogue_;
  bool usesLabels_ = false;           ///< The person's last move was a name such as b1.
  std::vector<session::Step> steps_;  ///< Of the lesson, while it is being stepped through.
  std::size_t step_ = 0;
};

}  // namespace ttt::console
