#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "ttt/session/engine.hpp"

namespace ttt::session {

struct Settings {
  Rules rules{};
  std::optional<Level> level = Level::VeryHard;  ///< None: two people play.
  Mark person = Mark::X;                         ///< The side of the person, or of player one.
  std::uint64_t seed = 0;
  bool alternates = false;  ///< Each game is opened by the other side than the last.
  Marks from{};             ///< What stands on the board when a game starts.
};

/// From the side of the person, or of player one.
struct Tally {
  int wins = 0;
  int losses = 0;
  int ties = 0;

  bool operator==(const Tally&) const = default;
};

struct CompletedLine {
  Cells cells = 0;
  Mark owner = Mark::Empty;
  /// How many marks the board held once the line was made; 0 if it stood at the start.
  int ply = 0;
};

struct Move {
  Position position;  ///< Before it.
  int cell = 0;
  std::vector<int> followedBy{};  ///< The later moves of its game.
};

/// A run of games with its history and score. It takes moves: it neither reads input nor searches.
class Session {
 public:
  explicit Session(const Settings& settings);

  const Settings& settings() const { return settings_; }
  const Position& position() const { return history_[cursor_].position; }
  std::optional<int> lastMove() const { return history_[cursor_].move; }
  bool isComputer(Mark side) const { return settings_.level && side != settings_.person; }
  bool isComputersTurn() const {
    return !position().isOver() && isComputer(position().sideToMove());
  }

  /// Those of this game that led to position().
  std::vector<Move> moves() const;

  /// Oldest first.
  std::vector<CompletedLine> completedLines() const;

  /// Each game has its own, against the computer and between two people. It counts this game once
  /// that is over, and no longer if it is undone.
  Tally tally() const;

  /// Depends only on the seed, the game's number and the ply, so hints and undo do not disturb it.
  Random randomForTurn() const;

  /// Refuses an illegal move.
  bool play(int cell);

  /// Each steps to a person's turn, over the computer's move.
  bool canUndo() const;
  bool canRedo() const { return cursor_ + 1 < history_.size(); }
  bool undo();
  bool redo();

  /// Undoes moves until it is about to be made again.
  void goBackTo(const Move& move);

  /// An unfinished game is not counted.
  void newGame(Settings settings);
  void newGame() { newGame(settings_); }

 private:
  struct State {
    Position position;
    std::optional<int> move;
  };

  void start();

  Settings settings_;
  std::vector<State> history_;
  std::size_t cursor_ = 0;
  std::uint64_t gameNumber_ = 0;
  std::vector<std::pair<Settings, Tally>> earlierGames_;
};

}  // namespace ttt::session
