#pragma once

#include "ttt/match/view.hpp"

// The four settings that a player chooses from lists: the game, the opponent, the side and the
// opener.
namespace ttt::match {

/// "4×4", or "3×4, three lose, your start".
std::string titleOfGame(const session::Settings& settings);

/// Whether the list of games has these rules and this start. Options and links can give others.
bool isNamedGame(const session::Settings& settings);

/// The `unnamedGame`, if there is one, comes last in the list of games.
std::array<Choice, 4> choicesFor(const session::Settings& settings,
                                 const std::optional<session::Settings>& unnamedGame);

/// The settings after a command that chooses one. Nothing if that is no change, or not on offer.
std::optional<session::Settings> afterChoice(const Command& command, session::Settings settings,
                                             const std::optional<session::Settings>& unnamedGame);

}  // namespace ttt::match
