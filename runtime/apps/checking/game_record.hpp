#pragma once

#include "ttt/console/drawing.hpp"
#include "ttt/settings.hpp"

namespace ttt::checking {

struct GameRecord {
  session::Session game;
  console::CellNaming notation;  ///< The one that all its moves use, or else cell numbers.
};

/// Whether cell numbers count from 0 or from 1.
console::CellNaming numberingOf(const cli::CommandLine& line);

/// Plays the moves in the operands, which may be written `0 4 8`, `[0,4,8]`, `X 0, O 4, X 8`,
/// `A1 B2 C3` or `1. a1 b2 2. c3`. Throws if they are no game, or could be more than one.
GameRecord replayOperands(const cli::CommandLine& line);

}  // namespace ttt::checking
