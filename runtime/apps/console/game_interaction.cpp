#include "game_interaction.hpp"

#include <cstdint>

#include "thinking_sign.hpp"

namespace ttt::console {
namespace {

using session::Session;

enum class Reply : std::uint8_t { Yes, No, Undo };

cli::Names<Reply> yesOrNo() {
  return {{"yes", Reply::Yes}, {"y", Reply::Yes}, {"no", Reply::No}, {"n", Reply::No}};
}

}  // namespace

void GameInteraction::menu(session::Settings settings) {
  terminal_.out << "** Welcome to Tic-Tac-Toe **\n";
  if (prompter_.choose("Do you want to play? (yes/no) ", yesOrNo(), "Please type yes or no.") ==
      Reply::No) {
    return;
  }
  const cli::Names<Rules> games{{"1", Rules{}},           {"3x3", Rules{}},
                                {"classic", Rules{}},     {"2", Rules::cube()},
                                {"3-d", Rules::cube()},   {"3d", Rules::cube()},
                                {"3x3x3", Rules::cube()}, {"cube", Rules::cube()}};
  settings.rules =
      prompter_.choose("Which game? (1 3x3, 2 3-D) ", games, "Please type 1 for 3x3 or 2 for 3-D.");
  auto levels = levelNames();
  levels.emplace_back("very hard", Level::VeryHard);
  settings.level = prompter_.choose("Which level? (1 Easy, 2 Hard, 3 Very hard) ", levels,
                                    "Please type 1, 2 or 3.");
  settings.person =
      prompter_.choose("X or O? (X moves first) ", cli::markNames(), "Please type X or O.");
  terminal_.out << '\n';
  play(settings);
}

void GameInteraction::play(session::Settings settings) {
  Session session(settings);
  const Players players =
      settings.person == Mark::X ? Players{"You", "Computer"} : Players{"Computer", "You"};
  playGames(session, *makePromptDialogue(session, players, terminal_.colour));
}

void GameInteraction::referee(session::Settings settings) {
  settings.level.reset();
  Session session(settings);
  terminal_.out << "Welcome! Tic-Tac-Toe is a two player game.\n";
  const Players players{prompter_.askName("Enter player one's name: "),
                        prompter_.askName("Enter player two's name: ")};
  terminal_.out << '\n';
  if (settings.rules.layers > 1) {
    return playGames(session, *makePromptDialogue(session, players, terminal_.colour));
  }
  const auto dialogue = makeRefereeDialogue(session, players);
  terminal_.out << dialogue->introduction();
  playOut(session, *dialogue);
}

void GameInteraction::playGames(Session& session, const Dialogue& dialogue) {
  auto replies = yesOrNo();
  replies.emplace_back("undo", Reply::Undo);
  terminal_.out << dialogue.introduction();
  while (true) {
    playOut(session, dialogue);
    switch (prompter_.choose("Play again? (yes/no) ", replies, "Please type yes, no or undo.")) {
      case Reply::Yes: session.newGame(); break;
      case Reply::Undo: session.undo(); break;
      case Reply::No: return;
    }
  }
}

void GameInteraction::playOut(Session& session, const Dialogue& dialogue) {
  while (!session.position().isOver()) {
    if (const auto level = session.settings().level; level && session.isComputersTurn()) {
      const int cell = chooseMove(session, *level);
      session.play(cell);
      terminal_.out << "The computer plays " << dialogue.nameOfCell(cell) << ".\n";
    } else {
      takeTurn(session, dialogue);
    }
  }
  terminal_.out << dialogue.turn() << dialogue.result();
}

// Returns once the position has changed.
void GameInteraction::takeTurn(Session& session, const Dialogue& dialogue) {
  terminal_.out << dialogue.turn();
  while (true) {
    const Request request = dialogue.ask(prompter_, terminal_.out);
    switch (request.kind) {
      case Request::Kind::Move: session.play(request.cell); return;
      case Request::Kind::Help: terminal_.out << dialogue.help() << '\n'; break;
      case Request::Kind::Hint: {
        const int cell = chooseMove(session, Level::VeryHard);
        terminal_.out << "Hint: play " << dialogue.nameOfCell(cell) << ".\n";
        break;
      }
      case Request::Kind::Undo:
        if (session.undo()) return;
        terminal_.out << "There is nothing to undo.\n";
        break;
    }
  }
}

int GameInteraction::chooseMove(const Session& session, Level level) {
  session::Engine& engine = engines_.of(session.position().rules());
  return think(terminal_, engine, [&] {
    return engine.chooseMove(session.position(), level, session.randomForTurn());
  });
}

}  // namespace ttt::console
