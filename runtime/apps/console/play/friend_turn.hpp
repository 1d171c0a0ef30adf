#pragma once

#include "prompter.hpp"
#include "ttt/session/session.hpp"

namespace ttt::console {

/// Shows a game against a friend, asks for one move, and prints the link to send. It may throw
/// Goodbye.
void takeTurnByLink(const Terminal& terminal, Prompter& prompter, session::Session game);

}  // namespace ttt::console
