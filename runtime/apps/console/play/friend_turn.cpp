#include "friend_turn.hpp"

#include "dialogue.hpp"

namespace ttt::console {
namespace {

int askForMove(const Dialogue& dialogue, Prompter& prompter) {
  while (true) {
    const Request request = dialogue.ask(prompter);
    switch (request.kind) {
      case Request::Kind::Move: return request.cell;
      case Request::Kind::Help: prompter.out() << dialogue.help() << '\n'; break;
      case Request::Kind::Lines: prompter.out() << dialogue.allLines(); break;
      default: prompter.out() << "Against a friend, you can only make your move, or quit.\n";
    }
  }
}

}  // namespace

void takeTurnByLink(const Terminal& terminal, Prompter& prompter, session::Session game) {
  const auto dialogue =
      makePromptDialogue(game, playersAgainst("Friend", game.settings()), terminal);
  std::ostream& out = terminal.out;
  const bool wasOver = game.position().isOver();
  if (!wasOver) out << dialogue->introduction();
  if (const auto last = game.lastMove())
    out << "Your friend played " << dialogue->nameOfCell(*last) << ".\n";
  if (game.isPersonsTurn()) {
    out << dialogue->turn();
    game.play(askForMove(*dialogue, prompter));
  }
  out << dialogue->turn() << (game.position().isOver() ? dialogue->result() : "");
  if (wasOver) {
    out << "To learn from this game, give its link to ttt review --open.\n";
  } else {
    out << "Send this link to your friend:\n" << session::textOf(game.link()) << '\n';
  }
}

}  // namespace ttt::console
