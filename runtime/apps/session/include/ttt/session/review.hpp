#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ttt/session/session.hpp"

namespace ttt::session {

/// How a front end names a cell.
using CellNames = std::function<std::string(int cell)>;

/// Says why moves are good or bad, from the engine's values and the board's lines. A reason is a
/// phrase such as "makes two threats, at 2 and 6".
class Reviewer {
 public:
  Reviewer(Engine& engine, CellNames nameOf) : engine_(engine), nameOf_(std::move(nameOf)) {}

  /// What a move that keeps the result does.
  std::string meritOf(const Move& move) const;

  /// What is wrong with a move that changes the result.
  std::string faultOf(const Move& move) const;

  /// Sentences on a move that changes the result: what it did, why, and what was best.
  std::string lessonOf(const Move& move, const std::vector<int>& best) const;

  struct Lesson {
    Move move;
    std::string text;
  };

  /// A best move, and a sentence on why.
  Lesson hint(const Session& session) const;

  /// The last move with which a person threw away a better result than the finished game gave them.
  std::optional<Lesson> turningPoint(const Session& session) const;

 private:
  std::string placesOf(Cells cells) const;
  std::string threatsAt(Cells cells) const;
  std::vector<std::string> deedsOf(const Move& move) const;
  std::string missedWin(const Position& position) const;
  std::string howItLoses(const Position& after, int plies) const;

  Engine& engine_;
  CellNames nameOf_;
};

}  // namespace ttt::session
