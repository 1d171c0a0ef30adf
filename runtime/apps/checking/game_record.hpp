#pragma once

#include "ttt/settings.hpp"

namespace ttt::checking {

/// Plays the moves in the operands, which may be written `0 4 8`, `[0,4,8]`, `X 0, O 4, X 8` or
/// `A1 B2 C3`. Throws, naming the move, if they are no game.
session::Session replayOperands(const cli::CommandLine& line, BoardReader readBoard);

}  // namespace ttt::checking
