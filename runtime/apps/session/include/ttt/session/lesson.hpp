#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ttt/session/lines.hpp"

// What there is to say and show about one move. The Reviewer writes it.
namespace ttt::session {

struct Move {
  Position position;  ///< Before it.
  int cell = 0;
};

/// One picture of a lesson.
struct Step {
  Position position;
  std::optional<int> move{};  ///< The mark that this step adds.
  std::vector<Line> lines{};  ///< Threats, and lines that have been completed.
  std::optional<int> best{};  ///< Where to show a best move: only the first step may have one.
  std::string words{};        ///< "X plays 6, which makes two threats, at 3 and 7."
};

struct Lesson {
  Move move;
  std::vector<std::string> sentences;
  std::string summary{};            ///< One short sentence, where there is no room for those.
  bool isMistake = true;            ///< Whether another move is proved to have a better result.
  std::vector<int> best{};          ///< None if the game was already lost.
  std::vector<int> continuation{};  ///< The moves by which it loses, unless lines are counted.

  std::string text() const;
};

}  // namespace ttt::session
