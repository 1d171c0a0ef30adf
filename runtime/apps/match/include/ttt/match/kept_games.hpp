#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "ttt/session/session.hpp"

// "Your games". Nothing that a person played is lost: an entry is changed only by a tab that has it
// on show as it stands, and never once it is finished. Whatever else a tab plays is a new entry.
namespace ttt::match {

/// All that is needed to go on with a game in another sitting.
struct KeptGame {
  session::Link link;
  session::Standing standing =
      link.settings.from == Marks{} ? session::Standing::Counts : session::Standing::SetUp;
  std::optional<Level> playedAgainst = link.settings.level;  ///< When the last move was made.
  bool isSent = false;     ///< A friend by link has had the last move, or the invitation.
  session::Names names{};  ///< Of two people who play it here, if they have given any.

  bool isOver() const { return endOf(link).isOver(); }
  /// A move that ends a game with a friend can still be taken back until it is sent.
  bool isFinished() const { return isOver() && !awaitsSending(); }
  bool isForTwoHere() const { return !link.settings.level && !link.settings.isByLink; }
  /// Whether it was dealt here, and holds nothing that a person would miss.
  bool isBlank() const;
  /// Whether a friend has yet to be sent the link, for the game to go on.
  bool awaitsSending() const;

  bool operator==(const KeptGame&) const = default;
};

/// The rules, the start and the seed name a game. Its moves say how far it has got.
bool haveOneName(const session::Link& one, const session::Link& other);
/// Whether `game` has that name, and those moves at its start.
bool startsWith(const session::Link& game, const session::Link& start);

struct KeptGames {
  static constexpr std::size_t kMost = 50;
  /// These are not listed. They are kept so that a reload or a bookmark finds them.
  static constexpr std::size_t kMostBlank = 10;

  std::vector<KeptGame> entries{};  ///< The latest first.

  /// The game that a link opens. For a friend's link that is the one of its name, whatever the
  /// moves.
  std::optional<KeptGame> find(const session::Link& link) const;
  /// The game that a practice game came from.
  std::optional<KeptGame> originOf(const KeptGame& practice) const;

  /// Whether an entry of its kind has got as far as this game, or further.
  bool holdsMovesOf(const KeptGame& game) const;

  void add(const KeptGame& game);
  /// If another tab has changed `before`, that entry stays, and `after` becomes one of its own.
  void change(const KeptGame& before, const KeptGame& after);
  /// Whether another tab has taken back moves of a game that is still on show in this one.
  bool hasShortened(const KeptGame& game) const;

  bool operator==(const KeptGames&) const = default;
};

}  // namespace ttt::match
