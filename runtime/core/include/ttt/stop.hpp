#pragma once
#include "ttt/detail/hide_macros.hpp"

#include <functional>

namespace ttt {

/// A function that tells a search when to give up, such as `[&] { return cancelled.load(); }`.
/// The search calls it at the start and then now and again, on the thread that started the search.
/// Once it returns true, the search returns no answer. The solver can still be used afterwards.
using Stop = std::function<bool()>;

}  // namespace ttt

#include "ttt/detail/restore_macros.hpp"
