#pragma once

#include <vector>

#include "ttt/session/session.hpp"

// How a game will end.
namespace ttt::session {

/// The cells that follow a move to the end of the game, under best play by both. It keeps to the
/// game that was played for as long as that was best play.
std::vector<int> continuationOf(Engine& engine, const Move& move);

/// Whether there are still moves to choose from, but the game is a tie however they are played.
bool canNobodyWin(const Position& position);

}  // namespace ttt::session
