#pragma once

#include "prompter.hpp"

// The menu's questions. Each function gives `settings` with the answers in place.
namespace ttt::console {

/// Whether to play, and then the game, the level and the side. Throws Goodbye for no.
session::Settings askFirstQuestions(Prompter& prompter, session::Settings settings);

/// The game and the level, between two games. The side stays.
session::Settings askGameAndLevel(Prompter& prompter, session::Settings settings);

}  // namespace ttt::console
