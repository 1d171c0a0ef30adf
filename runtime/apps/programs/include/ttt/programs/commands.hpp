#pragma once

#include "ttt/console/commands.hpp"

namespace ttt::programs {

/// Every command of `ttt`.
console::Subcommands commands();

}  // namespace ttt::programs
