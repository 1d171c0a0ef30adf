#pragma once

#include <string>
#include <vector>

#include "ttt/match/picture.hpp"

namespace ttt::match {

struct Topic {
  std::string title;
  std::string text;
};

/// One of the kinds of line in a game.
struct LineKind {
  std::string caption;
  Position example;

  Picture picture(const Rect& area, const Theme& theme) const;
};

/// "How to play", in the order of these members. It starts with the game on show.
struct Help {
  Topic game;
  std::vector<LineKind> lines;
  std::vector<Topic> topics;
};

Help helpFor(const Rules& rules);

}  // namespace ttt::match
