#pragma once

#include <string>

#include "ttt/rules.hpp"

namespace ttt::checking {

/// If the moves look like rows and columns, or like digits with no spaces between them, says how to
/// write that game in cell numbers from `firstCell`. Each part of that starts with a semicolon.
/// Otherwise it is empty. For moves that `areLegal` as cells, it needs surer signs. A line break
/// stands between two arguments.
std::string helpForOtherNotation(std::string_view moves, const Rules& rules, int firstCell,
                                 bool areLegal);

}  // namespace ttt::checking
