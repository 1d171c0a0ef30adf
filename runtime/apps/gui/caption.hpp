#pragma once

#include <QStringList>

#include "ttt/gui/match.hpp"

// The sentences below the board.
namespace ttt::gui {

/// The hint, the lesson or the lesson's step. A screen reader is told these too.
QStringList adviceIn(const Match& match);

/// The advice, with the news before it and help with the controls after it.
QStringList captionFor(const Match& match);

}  // namespace ttt::gui
