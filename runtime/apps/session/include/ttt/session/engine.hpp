#pragma once

#include <exception>
#include <memory>
#include <vector>

#include "ttt/position.hpp"
#include "ttt/random.hpp"
#include "ttt/stop.hpp"

namespace ttt::session {

/// The moves that are tied for best, in the order given. Each is at least as good as every proved
/// move, so an unknown one is among them only if all that are proved lose.
std::vector<MoveValue> bestOf(const std::vector<MoveValue>& moves);

/// What all the moves of a position prove about it, with the cell of a best one. Unless a move is
/// proved to win, one unknown move leaves the position unknown.
MoveValue valueOfAll(const std::vector<MoveValue>& moves);

/// Whether the first move is proved to have a worse result than the second.
constexpr bool isProvedWorse(const MoveValue& move, const MoveValue& other) {
  return move.isProved() && other.isProved() && move.result() < other.result();
}

std::vector<int> cellsOf(const std::vector<MoveValue>& moves);

/// What an engine throws once it is asked to stop.
struct Stopped : std::exception {};

/// Chooses moves and says what they lead to, under one set of rules, whichever side opened. The
/// game in a position must not be over. An engine takes one call at a time, and always gives the
/// same answer to the same question.
class Engine {
 public:
  virtual ~Engine() = default;

  /// Whether it searches, which may be slow, or only looks the answer up.
  virtual bool searches() const { return true; }

  /// A best move: the fastest proved win if there is one, and a proved loss only if every move is.
  /// An engine that searches lets `random` choose among equals.
  virtual int bestMove(const Position& position, Random random) = 0;
  virtual int chooseMove(const Position& position, Level level, Random random) = 0;
  virtual MoveValue valueOf(const Position& position, int cell) = 0;

  /// What is proved about the position, with the cell of a best move.
  MoveValue bestValue(const Position& position);

  /// Nothing once the game is over.
  std::vector<MoveValue> valuesOf(const Position& position);

  /// From now on, a call throws Stopped once `stop` returns true.
  void stopOn(Stop stop) { stop_ = std::move(stop); }

 protected:
  const Stop& stop() const { return stop_; }

 private:
  Stop stop_;
};

/// The one that the table of games names.
std::unique_ptr<Engine> makeEngine(const Rules& rules);

/// Makes the engine for some rules when it is first wanted, and keeps what it has learnt.
class Engines {
 public:
  Engine& of(const Rules& rules);

 private:
  std::vector<std::pair<Rules, std::unique_ptr<Engine>>> made_;
};

}  // namespace ttt::session
