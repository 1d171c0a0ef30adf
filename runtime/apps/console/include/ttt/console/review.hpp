#pragma once

#include "ttt/console/drawing.hpp"
#include "ttt/session/review.hpp"

// A game's review as text, for `ttt review` and for `review` at "Play again?".
namespace ttt::console {

/// Draws and explains each move that changed the result, and then says how the game stands. A
/// person at a terminal gets a screen at a time.
void writeReview(const Terminal& terminal, session::Engine& engine, const session::Session& game,
                 CellNaming naming, const session::SideNames& sides = {"X", "O"});

/// The sentence that goes with the picture of a lesson's continuation.
std::string keyToNumberedMarks(const session::Lesson& lesson, const session::SideNames& sides);

}  // namespace ttt::console
