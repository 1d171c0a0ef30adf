#pragma once

#include "ttt/spelling/board.hpp"

namespace ttt::programs {

/// Reads the board of --from.
spelling::Reading readBoard(const std::string& text, const Rules& rules, bool mayBeCube);

}  // namespace ttt::programs
