#pragma once

#include "ttt/match/help.hpp"
#include "ttt/match/stage.hpp"
#include "ttt/match/view.hpp"

// Puts what the match has to show into the elements of page/page.html.
namespace ttt::web {

void showView(const match::View& view);
/// All of the stage but its pictures: the cells' buttons, the legend and the picked score.
void showStage(const match::Stage& stage);
void showGames(const match::GameList& games, const match::Theme& theme);
void showHelp(const match::Help& help, const match::Theme& theme);

}  // namespace ttt::web
