#pragma once

#include "ttt/console/commands.hpp"

namespace ttt::programs {

/// Every command of `ttt`.
console::Commands commands();

}  // namespace ttt::programs
