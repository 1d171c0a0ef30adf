#pragma once

#include <string>
#include <string_view>

#include "ttt/session/engine.hpp"

// A search and its answer as text, so that they can go to another thread or a browser's worker.
namespace ttt::match {

struct Question {
  /// A topic, a number of moves and the game's link: "hint 2 ttt.html#v=2&...". Empty for none.
  std::string text{};
  /// Milliseconds that must pass before the answer is given, so that the computer's move can be
  /// told from the person's.
  int pause = 0;

  bool operator==(const Question&) const = default;
};

/// Runs every search that the question needs. Throws session::Stopped once `stop` returns true.
std::string answerTo(std::string_view question, session::Engines& engines, const Stop& stop = {});

}  // namespace ttt::match
