#pragma once

#include "ttt/spelling/board.hpp"

namespace ttt::programs {

/// Reads the board of --from. A light build takes any spelling of a board. A full build also takes
/// a record, such as {"board": "X--------"}.
spelling::Reading readBoard(const std::string& text, const Rules& rules, bool mayBeCube);

}  // namespace ttt::programs
