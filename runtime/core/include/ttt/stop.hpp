#pragma once
#include "ttt/detail/hide_macros.hpp"

#include <functional>

namespace ttt {

/// How any search is stopped. It is asked as a call begins and now and then during it, on the
/// calling thread. True stops the call, which then gives nothing and spoils nothing.
using Stop = std::function<bool()>;

}  // namespace ttt

#include "ttt/detail/restore_macros.hpp"
