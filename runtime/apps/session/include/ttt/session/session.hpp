#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "ttt/random.hpp"
#include "ttt/session/lesson.hpp"
#include "ttt/session/link.hpp"
#include "ttt/session/scores.hpp"

namespace ttt::session {

/// Whether a game counts in the score, or why it does not.
enum class Standing : std::uint8_t { Counts, ChangedOpponent, Opened, Practice, SetUp };

/// What a person has not been told yet.
struct News {
  std::vector<Move> moves{};  ///< Just played. Undo, redo and looking back play none.
  bool nobodyCanWin = false;  ///< Only when it has just become so.
};

/// The seed of the game that comes `number` games after one with this seed.
std::uint64_t seedOfGame(std::uint64_t seed, std::uint64_t number);

/// `next`, but opened by the other side if the sides take turns and it is the same kind of game.
Settings following(const Settings& last, Settings next);

/// A game in progress, and where the player is in it. It is given moves, and never searches or
/// reads input. The console goes on from game to game in one session. The match keeps its own list
/// of games, and opens a session for the one on show.
class Session {
 public:
  explicit Session(const Settings& settings) : games_{{settings}}, seed_(settings.seed) {}

  /// Goes on with a game, which does not count. Its moves can be undone one by one.
  static Session opening(const Link& link);

  // The position at which the player is.

  /// The seed is this game's own: a first game with it would go the same way.
  const Settings& settings() const { return game().settings; }
  const Position& position() const;
  std::optional<int> lastMove() const;
  bool isComputer(Mark side) const { return settings().level && side != settings().person; }
  /// Whether that side is played here: by neither the computer nor a friend elsewhere.
  bool isPerson(Mark side) const;

  /// Whether the computer should move now. It waits while the player looks back.
  bool isComputersTurn() const;
  bool isPersonsTurn() const { return !position().isOver() && isPerson(position().sideToMove()); }

  /// The lines made by the last move, and by the one before if the last was a reply.
  std::vector<Line> newLines() const;

  /// Depends only on the seed and the ply, so hints and undo do not disturb it.
  Random randomForTurn() const;

  /// Refuses an illegal move. While the player looks back, it takes the place of the later ones.
  bool play(int cell);

  /// Tells each thing once. While the computer is to move it gives nothing, and saves it up.
  News takeNews();

  // Stepping through the game.

  /// Every move of this game, with those that come after position().
  const std::vector<Move>& moves() const { return game().moves; }
  /// How many of them lead to position().
  std::size_t movesMade() const { return game().movesMade; }
  /// The position after all of them.
  const Position& lastPosition() const { return game().lastPosition; }

  /// Looks at the position after `count` moves. The later moves and the score stay as they are.
  void goTo(std::size_t count);
  bool isLookingBack() const { return movesMade() < moves().size(); }

  bool hasPersonsMove() const;
  bool canUndo() const { return hasPersonsMove() || current_ > 0; }
  bool canRedo() const { return !game().undone.empty() || current_ + 1 < games_.size(); }
  bool undoLeavesGame() const { return canUndo() && !hasPersonsMove(); }
  /// Takes back a person's last move with its reply, or else goes back to the game before.
  bool undo();
  bool redo();

  // Games and their score.

  Link link() const;
  Standing standing() const { return game().standing; }
  Tally tally() const;

  /// An unfinished game is not counted. The game gets a seed of its own.
  void newGame(Settings settings);
  void newGame() { newGame(settings()); }

 private:
  struct Game {
    Settings settings;
    Scores earlierScores{};
    Standing standing = Standing::Counts;
    Position lastPosition = startOf(settings);
    std::vector<Move> moves{};
    std::size_t movesMade = 0;
    std::vector<int> undone{};  ///< The next to be redone comes last.
    std::size_t untoldMoves = 0;
    bool isKnownTie = false;
  };

  const Game& game() const { return games_[current_]; }
  Game& game() { return games_[current_]; }
  void addMove(int cell);
  void dropLastMove();
  void dropLaterGames();

  std::vector<Game> games_;
  std::size_t current_ = 0;
  std::uint64_t seed_;
  std::uint64_t gamesDealt_ = 1;
};

}  // namespace ttt::session
