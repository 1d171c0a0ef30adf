#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "ttt/position.hpp"

namespace ttt::checking {

/// What becomes of a side that plays a file's moves, against every opponent.
struct Verdict {
  enum class Kind : std::uint8_t { Beaten, Unknown, Unbeaten };  // The worst comes first.

  Kind kind = Kind::Unbeaten;
  Position position{};        ///< Where the losing game ends, or where the file has no move.
  std::vector<int> game{};    ///< The cells that lead there, then any illegal move that lost.
  std::string illegalMove{};  ///< As it was written.

  bool isForfeit() const { return kind == Kind::Beaten && !position.isOver(); }
};

/// The moves that a file gives in the positions of one game, with one opener.
class Policy {
 public:
  /// Beyond this, a game has too many positions to go through.
  static constexpr int kMostCells = 16;

  explicit Policy(const Rules& rules) : start_(rules) {}

  const Rules& rules() const { return start_.rules(); }

  /// The position must have a move to make. `cell` may be illegal.
  void add(const Position& position, int cell, const std::string& written);

  std::size_t answered() const { return answers_.size(); }

  /// How many positions of the game have a move to make.
  std::size_t playable() const;

  /// A shortest lost game if there is one, or else an earliest position that lacks a move.
  Verdict verdictFor(Mark side) const;

 private:
  struct Hash {
    std::size_t operator()(Marks marks) const noexcept {
      return marks.x * 0x9E3779B97F4A7C15U ^ marks.o;
    }
  };

  struct Answer {
    Cells moves = 0;
    std::optional<int> illegal;
  };

  Position start_;
  std::unordered_map<Marks, Answer, Hash> answers_;
  std::unordered_map<Marks, std::string, Hash> illegalMoves_;
};

}  // namespace ttt::checking
