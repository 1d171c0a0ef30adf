#include "game_interaction.hpp"

#include <cstdint>

#include "thinking_sign.hpp"

namespace ttt::console {
namespace {

using session::Level;
using session::Session;
using session::Variant;

enum class Reply : std::uint8_t { Yes, No, Undo };

session::Names<Reply> yesOrNo() {
  return {{"yes", Reply::Yes}, {"y", Reply::Yes}, {"no", Reply::No}, {"n", Reply::No}};
}

template <class Conversation>
void untilGoodbye(Conversation conversation) {
  try {
    conversation();
  } catch (const Goodbye&) {
    return;
  }
}

}  // namespace

void GameInteraction::menu(session::Settings settings) {
  untilGoodbye([&] {
    terminal_.out << "** Welcome to Tic-Tac-Toe **\n";
    if (prompter_.choose("Do you want to play? (yes/no) ", yesOrNo(), "Please type yes or no.") ==
        Reply::No) {
      return;
    }
    const session::Names<Variant> games{{"1", Variant::Classic},       {"3x3", Variant::Classic},
                                        {"classic", Variant::Classic}, {"2", Variant::Cube},
                                        {"3-d", Variant::Cube},        {"3d", Variant::Cube},
                                        {"3x3x3", Variant::Cube},      {"cube", Variant::Cube}};
    settings.variant = prompter_.choose("Which game? (1 3x3, 2 3-D) ", games,
                                        "Please type 1 for 3x3 or 2 for 3-D.");
    auto levels = session::levelNames();
    levels.emplace_back("very hard", Level::VeryHard);
    settings.level = prompter_.choose("Which level? (1 Easy, 2 Hard, 3 Very hard) ", levels,
                                      "Please type 1, 2 or 3.");
    settings.person =
        prompter_.choose("X or O? (X moves first) ", session::markNames(), "Please type X or O.");
    terminal_.out << '\n';
    play(settings);
  });
}

void GameInteraction::play(session::Settings settings) {
  untilGoodbye([&] {
    Session session(settings);
    const Players players =
        settings.person == Mark::X ? Players{"You", "Computer"} : Players{"Computer", "You"};
    playGames(session, *makePromptDialogue(session, players, terminal_.colour));
  });
}

void GameInteraction::referee(session::Settings settings) {
  untilGoodbye([&] {
    settings.level.reset();
    Session session(settings);
    terminal_.out << "Welcome! Tic-Tac-Toe is a two player game.\n";
    const Players players{prompter_.askName("Enter player one's name: "),
                          prompter_.askName("Enter player two's name: ")};
    terminal_.out << '\n';
    if (settings.variant == Variant::Cube) {
      return playGames(session, *makePromptDialogue(session, players, terminal_.colour));
    }
    const auto dialogue = makeRefereeDialogue(session, players);
    terminal_.out << dialogue->introduction();
    playOut(session, *dialogue);
  });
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
      const int cell = think(session, *level);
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
        const int cell = think(session, Level::VeryHard);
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

int GameInteraction::think(const Session& session, Level level) {
  // The sign depends on timing, so it stays out of a transcript that a seed should reproduce.
  terminal_.out.flush();
  return withThinkingSign(session.position().isCube() ? &terminal_.err : nullptr, [&] {
    return engine_.chooseMove(session.position(), level, session.randomForTurn());
  });
}

}  // namespace ttt::console
