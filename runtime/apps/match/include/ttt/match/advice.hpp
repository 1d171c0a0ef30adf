#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ttt/match/question.hpp"
#include "ttt/session/review.hpp"

// All that the searches have to say about the position at which the player is.
namespace ttt::match {

/// What the player has asked to see.
struct Wishes {
  bool hint = false;
  bool values = false;
  std::optional<std::size_t> step{};  ///< Of the lesson on the move that comes next.
};

/// As much as the known answers allow.
struct Advice {
  std::optional<int> reply{};  ///< The computer's move.
  std::optional<session::Lesson> hint{};

  /// The open lesson, or else the one on offer. At the end of a game that is on the mistake that
  /// decided it. While the player looks back it is on the last move, if that was a mistake.
  std::optional<session::Lesson> lesson{};
  std::vector<session::Step> steps{};
  std::vector<MoveValue> values{};

  /// The cells of the moves that are proved to be mistakes, and of those that cannot be judged.
  /// That would give too much away during play, so it waits for the end, or until the player looks
  /// back.
  Cells mistakes = 0;
  Cells unsettled = 0;

  Question question{};      ///< The most pressing one that is not answered yet.
  bool isThinking = false;  ///< The player waits for a reply, a hint, a lesson's steps or values.
  bool isJudging = false;   ///< Moves are still to be checked for mistakes.
};

/// By the text of their questions.
using Answers = std::map<std::string, std::string, std::less<>>;

Advice adviceFor(const session::Session& game, const Wishes& wishes,
                 const session::SideNames& sides, const Answers& answers);

}  // namespace ttt::match
