#pragma once

#include <QWidget>

#include "ttt/gui/live_match.hpp"

// The window's dialogs. Each deletes itself when it is closed.
namespace ttt::gui {

void openHowToPlay(QWidget* window, const Rules& rules);
void openYourGames(QWidget* window, LiveMatch& match);

}  // namespace ttt::gui
