#include "game_interaction.hpp"

#include <cstdint>
#include <utility>

#include "ttt/console/commands.hpp"
#include "ttt/session/outlook.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::console {
namespace {

using session::Engine;
using session::Reviewer;
using session::Session;

enum class Reply : std::uint8_t { Yes, No, Undo, Back };

cli::Names<Reply> yesOrNo() {
  return {{"yes", Reply::Yes}, {"y", Reply::Yes}, {"no", Reply::No}, {"n", Reply::No}};
}

Rules chooseGame(Prompter& prompter) {
  cli::Names<Rules> names;
  std::string offers;
  int count = 0;
  for (const NamedGame& game : namedGames()) {
    const std::string number = std::to_string(++count);
    offers += (count == 1 ? "" : ", ") + number + ' ' + game.title;
    names.insert(names.end(), {{number, game.rules}, {cli::lowerCase(game.title), game.rules}});
    for (const std::string& name : game.otherNames) names.emplace_back(name, game.rules);
  }
  return prompter.choose("Which game? (" + offers + ") ", names,
                         "Please type a number from 1 to " + std::to_string(count) + '.');
}

Reviewer reviewerFor(Engine& engine, const Dialogue& dialogue) {
  return {engine, [&dialogue](int cell) { return dialogue.nameOfCell(cell); },
          dialogue.namesInLessons()};
}

auto interact(void (GameInteraction::*conversation)(session::Settings), BoardReader readBoard) {
  return [=](const cli::CommandLine& line, const Terminal& terminal) {
    try {
      GameInteraction interaction(terminal);
      (interaction.*conversation)(readSettings(line, readBoard));
      return cli::kSuccess;
    } catch (const Goodbye&) {
      return cli::kSuccess;
    }
  };
}

Command menuCommand(BoardReader readBoard) {
  return {"",
          "",
          "choose a game from a menu",
          {{seedOption()}},
          {"ttt play --game cube --level hard", "ttt review 0 4 8 2 6 3 7", "ttt best X--XXOOO-",
           "ttt check --unbeatable answers.csv"},
          interact(&GameInteraction::menu, readBoard)};
}

Command playCommand(BoardReader readBoard) {
  return {"play",
          "",
          "play the computer",
          {gameOptions(true)},
          {"ttt play --game cube --level hard",
           "ttt play --rows 5 --columns 5 --in-a-row 4 --first alternate"},
          interact(&GameInteraction::play, readBoard)};
}

Command refereeCommand(BoardReader readBoard) {
  return {"referee",
          "",
          "two people play, and the computer referees",
          {gameOptions(false)},
          {"ttt referee --misere", "ttt referee --from X---O---X"},
          interact(&GameInteraction::referee, readBoard)};
}

}  // namespace

Commands gameCommands(BoardReader readBoard) {
  return {menuCommand(readBoard), playCommand(readBoard), refereeCommand(readBoard)};
}

void GameInteraction::menu(session::Settings settings) {
  terminal_.out << "** Welcome to Tic-Tac-Toe **\n";
  if (prompter_.choose("Do you want to play? (yes/no) ", yesOrNo(), "Please type yes or no.") ==
      Reply::No) {
    return;
  }
  settings.rules = chooseGame(prompter_);
  auto levels = levelNames();
  levels.emplace_back("very hard", Level::VeryHard);
  settings.level = prompter_.choose("Which level? (1 Easy, 2 Hard, 3 Very hard) ", levels,
                                    "Please type 1, 2 or 3.");
  auto sides = cli::markNames();
  sides.insert(sides.end(), {{"a", Mark::Empty}, {"alternate", Mark::Empty}});
  const Mark side = prompter_.choose("X or O? (X moves first; A alternates the opener) ", sides,
                                     "Please type X, O or A.");
  settings.alternates = side == Mark::Empty;
  settings.person = settings.alternates ? Mark::X : side;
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
  playGames(session, settings.rules.layers == 1
                         ? *makeRefereeDialogue(session, players, terminal_)
                         : *makePromptDialogue(session, players, terminal_.colour));
}

void GameInteraction::playGames(Session& session, const Dialogue& dialogue) {
  terminal_.out << dialogue.introduction();
  do {
    playOut(session, dialogue);
  } while (playsOn(session, dialogue));
}

// After a game: names the move that decided it, and starts another or goes back into this one.
bool GameInteraction::playsOn(Session& session, const Dialogue& dialogue) {
  auto replies = yesOrNo();
  replies.emplace_back("undo", Reply::Undo);
  const auto lesson = ask(
      session, [&](Engine& engine) { return reviewerFor(engine, dialogue).turningPoint(session); });
  if (lesson) {
    terminal_.out << wrapped(lesson->text());
    if (!lesson->continuation.empty()) {
      terminal_.out << wrapped(lesson->ending) << '\n' << dialogue.picture(*lesson) << '\n';
    }
    terminal_.out << "Type back to try that move again.\n";
    replies.emplace_back("back", Reply::Back);
  }
  const Reply reply = prompter_.choose(
      "Play again? (yes/no) ", replies,
      lesson ? "Please type yes, no, undo or back." : "Please type yes, no or undo.");
  if (reply == Reply::Undo && !session.undo()) terminal_.out << "There is nothing to undo.\n";
  if (reply == Reply::Back && lesson) session.goBackTo(lesson->move);
  if (reply == Reply::Yes) {
    session.newGame();
    if (session.settings().alternates)
      terminal_.out << toChar(session.position().sideToMove()) << " moves first.\n";
  }
  return reply != Reply::No;
}

void GameInteraction::playOut(Session& session, const Dialogue& dialogue) {
  bool isKnownTie = false;
  while (!session.position().isOver()) {
    if (const auto level = session.settings().level; level && session.isComputersTurn()) {
      const int cell = ask(session, [&](Engine& engine) {
        return engine.chooseMove(session.position(), *level, session.randomForTurn());
      });
      session.play(cell);
      terminal_.out << "The computer plays " << dialogue.nameOfCell(cell) << ".\n";
    } else {
      terminal_.out << dialogue.turn();
      const bool wasKnownTie = std::exchange(isKnownTie, session::canNobodyWin(session.position()));
      if (isKnownTie && !wasKnownTie) terminal_.out << session::kNobodyCanWin << '\n';
      takeTurn(session, dialogue);
    }
  }
  terminal_.out << dialogue.turn() << dialogue.result();
}

// Returns once the position has changed.
void GameInteraction::takeTurn(Session& session, const Dialogue& dialogue) {
  while (true) {
    const Request request = dialogue.ask(prompter_, terminal_.out);
    switch (request.kind) {
      case Request::Kind::Move: session.play(request.cell); return;
      case Request::Kind::Help: terminal_.out << dialogue.help() << '\n'; break;
      case Request::Kind::Hint: terminal_.out << hint(session, dialogue); break;
      case Request::Kind::Undo:
        if (session.undo()) return;
        terminal_.out << "There is nothing to undo.\n";
        break;
      case Request::Kind::Redo:
        if (session.redo()) return;
        terminal_.out << "There is nothing to redo.\n";
        break;
    }
  }
}

std::string GameInteraction::hint(const Session& session, const Dialogue& dialogue) {
  const auto advice =
      ask(session, [&](Engine& engine) { return reviewerFor(engine, dialogue).hint(session); });
  return "Hint: play " + dialogue.nameOfCell(advice.move.cell) + ".\n" + wrapped(advice.text());
}

}  // namespace ttt::console
