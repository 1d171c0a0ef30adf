#pragma once

#include <QStringList>

#include "ttt/gui/match.hpp"

namespace ttt::gui {

/// The hint or the lesson, a sentence each.
QStringList adviceIn(const Match& match);

/// All that stands below the rules, a line each.
QStringList captionFor(const Match& match);

}  // namespace ttt::gui
