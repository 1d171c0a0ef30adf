#pragma once

#include "dialogue.hpp"
#include "prompter.hpp"
#include "ttt/console/terminal.hpp"
#include "ttt/session/session.hpp"

namespace ttt::console {

/// All conversation with players. Each call may end by throwing Goodbye.
class GameInteraction {
 public:
  explicit GameInteraction(const Terminal& terminal) : terminal_(terminal), prompter_(terminal) {}

  /// Asks for all the settings but the seed, then plays.
  void menu(session::Settings settings);
  void play(session::Settings settings);
  void referee(session::Settings settings);

 private:
  void playGames(session::Session& session, const Dialogue& dialogue);
  void playOut(session::Session& session, const Dialogue& dialogue);
  void takeTurn(session::Session& session, const Dialogue& dialogue);
  int chooseMove(const session::Session& session, Level level);

  const Terminal& terminal_;
  Prompter prompter_;
  session::Engines engines_;
};

}  // namespace ttt::console
