#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "ttt/session/engine.hpp"
#include "ttt/session/session.hpp"

namespace ttt::session {

/// How a front end names a cell.
using CellNames = std::function<std::string(int cell)>;

/// What it calls X, then O.
using SideNames = std::array<std::string, 2>;

/// What a lesson calls the sides: two people go by their names, if those differ. Anyone else, and a
/// person whose name is empty, is X or O.
SideNames namesInLessons(const Settings& settings, const SideNames& players);

/// Says why moves are good or bad, from the engine's values and the board's lines. A reason is a
/// phrase such as "makes two threats, at 2 and 6". Any call may search.
class Reviewer {
 public:
  Reviewer(Engine& engine, CellNames nameOf, SideNames sides = {"X", "O"})
      : engine_(engine), nameOf_(std::move(nameOf)), sides_(std::move(sides)) {}

  /// Whether the move is proved to change the result that best play would give.
  bool isMistake(const Move& move) const;

  /// The same, or else whether it passes up a proved win or leads to a proved loss.
  bool mayBeMistake(const Move& move) const;

  /// Whether enough is proved to say if the move is a mistake or not.
  bool canJudge(const Move& move) const;

  /// What a move does that is not a proved mistake.
  std::string meritOf(const Move& move) const;

  /// What is wrong with a mistake. Its continuation is needed only if it loses to a line.
  std::string faultOf(const Move& move, std::span<const int> continuation) const;

  /// On the mistake at `index` of a game: what it did, why, and what was best. It names the cells
  /// of `best`, or finds one best move if there are none.
  Lesson lessonOf(std::span<const Move> game, std::size_t index, std::vector<int> best = {}) const;

  /// The position before a lesson's mistake, the mistake, and the best play that shows its cost.
  std::vector<Step> stepsOf(std::span<const Move> game, const Lesson& lesson) const;

  /// A best move, and a sentence on why.
  Lesson hint(const Session& session) const;

  /// For a finished game: the last move that may have cost a person a better result. Failing that,
  /// where the engine is not exact, the move before the run of threats that beat them.
  std::optional<Lesson> turningPoint(const Session& session) const;

 private:
  const std::string& playerOf(Mark side) const { return sides_[side == Mark::X ? 0 : 1]; }
  std::string placesOf(Cells cells) const;
  std::string threatsAt(Cells cells, bool hasOthers = false) const;
  std::vector<std::string> deedsOf(const Move& move) const;
  static std::string endingOf(const Move& last);
  std::string missedWin(const Position& position) const;
  std::string leavesAWin(const Position& after) const;
  std::string howItLoses(const Position& after, int reply) const;
  std::string adviceOn(const Lesson& lesson, const MoveValue& best) const;
  std::string firstStepOf(const Lesson& lesson) const;
  std::string effectOf(const Move& move) const;
  std::string outlookAt(const Position& position, const Move& mistake) const;

  Engine& engine_;
  CellNames nameOf_;
  SideNames sides_;
};

}  // namespace ttt::session
