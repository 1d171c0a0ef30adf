#pragma once

#include "dialogue.hpp"
#include "prompter.hpp"
#include "ttt/console/terminal.hpp"
#include "ttt/console/thinking_sign.hpp"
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
  bool playsOn(session::Session& session, const Dialogue& dialogue);
  std::string hint(const session::Session& session, const Dialogue& dialogue);

  /// Gives `question(the session's engine)`.
  template <class Question>
  auto ask(const session::Session& session, Question question) {
    session::Engine& engine = engines_.of(session.position().rules());
    return think(terminal_, engine, [&] { return question(engine); });
  }

  const Terminal& terminal_;
  Prompter prompter_;
  session::Engines engines_;
};

}  // namespace ttt::console
