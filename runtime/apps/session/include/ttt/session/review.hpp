#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "ttt/session/session.hpp"

namespace ttt::session {

/// How a front end names a cell.
using CellNames = std::function<std::string(int cell)>;

/// What it calls X, then O.
using SideNames = std::array<std::string, 2>;

/// A move, and what there is to say of it.
struct Lesson {
  Move move;
  std::vector<std::string> sentences;
  std::vector<int> best{};
  std::vector<int> continuation{};  ///< How the move loses, on a flat board.
  std::string ending{};             ///< A sentence to go with its numbered marks.

  std::string text() const;
};

/// Says why moves are good or bad, from the engine's values and the board's lines. A reason is a
/// phrase such as "makes two threats, at 2 and 6".
class Reviewer {
 public:
  Reviewer(Engine& engine, CellNames nameOf, SideNames sides = {"X", "O"})
      : engine_(engine), nameOf_(std::move(nameOf)), sides_(std::move(sides)) {}

  /// What a move that keeps the result does.
  std::string meritOf(const Move& move) const;

  /// What is wrong with a move that changes the result.
  std::string faultOf(const Move& move) const;

  /// On a move that changes the result: what it did, why, and what was best.
  Lesson lessonOf(const Move& move, const std::vector<int>& best) const;

  /// A best move, and a sentence on why.
  Lesson hint(const Session& session) const;

  /// The last move with which a person threw away a better result than the finished game gave them.
  std::optional<Lesson> turningPoint(const Session& session) const;

 private:
  const std::string& playerOf(Mark side) const { return sides_[side == Mark::X ? 0 : 1]; }
  std::string placesOf(Cells cells) const;
  std::string threatsAt(Cells cells) const;
  std::vector<std::string> deedsOf(const Move& move) const;
  std::string missedWin(const Position& position) const;
  std::string howItLoses(const Move& move, int plies) const;
  int replyTo(const Move& move) const;

  Engine& engine_;
  CellNames nameOf_;
  SideNames sides_;
};

}  // namespace ttt::session
