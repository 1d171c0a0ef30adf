#pragma once

#include "ttt/console/commands.hpp"

namespace ttt::programs {

/// Every command of `ttt`. In a light build, those that need nlohmann/json only say so.
console::Commands commands();

}  // namespace ttt::programs
