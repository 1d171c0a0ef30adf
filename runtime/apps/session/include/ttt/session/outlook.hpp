#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ttt/session/engine.hpp"
#include "ttt/session/lesson.hpp"

// How a game will end.
namespace ttt::session {

/// The cells that follow the move at `index` to the end of the game, if both sides play their best.
/// It keeps to the moves of `game` for as long as those were best, and stops where no more is
/// proved.
std::vector<int> continuationOf(Engine& engine, std::span<const Move> game, std::size_t index);

/// Where the most lines win: best play after the mistake at `index`, up to the line with which the
/// other side has its final lead for good. If no line does that, it goes on to the end.
std::vector<int> punishmentOf(Engine& engine, std::span<const Move> game, std::size_t index);

/// For a game that the last move won: the loser's last move that was not a forced block. If that is
/// not proved to lose, it is the first block that is.
std::optional<std::size_t> startOfLastRun(Engine& engine, std::span<const Move> game);

/// Whether there are still moves to choose from, but the game is a tie however they are played.
bool canNobodyWin(const Position& position);

}  // namespace ttt::session
