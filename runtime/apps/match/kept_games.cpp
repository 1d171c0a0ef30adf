#include "ttt/match/kept_games.hpp"

#include <algorithm>
#include <tuple>

namespace ttt::match {
namespace {

using session::Standing;

bool isPractice(const KeptGame& game) { return game.standing == Standing::Practice; }

bool isDealt(const KeptGame& game) {
  return !isPractice(game) && game.standing != Standing::Opened;
}

// A finished game goes first, then one that is off the score, and the oldest of equals. The latest
// entry always stays.
void dropBeyond(std::size_t most, bool areBlank, std::vector<KeptGame>& entries) {
  const auto isOfKind = [areBlank](const KeptGame& game) { return game.isBlank() == areBlank; };
  if (std::count_if(entries.begin(), entries.end(), isOfKind) <= static_cast<int>(most)) return;
  const auto rankOf = [&](const KeptGame& game) {
    return std::tuple(isOfKind(game), game.isFinished(), !game.isOver() && !isDealt(game));
  };
  const auto isLower = [&](const auto& one, const auto& other) {
    return rankOf(one) < rankOf(other);
  };
  entries.erase(std::max_element(entries.rbegin(), entries.rend() - 1, isLower).base() - 1);
}

}  // namespace

bool KeptGame::isBlank() const {
  if (!isDealt(*this) || isSent || link.moves.size() > 1) return false;
  const bool computerOpens =
      link.settings.level && startOf(link.settings).sideToMove() != link.settings.person;
  return link.moves.empty() || (computerOpens && !isOver());
}

bool KeptGame::awaitsSending() const {
  return link.settings.isByLink && !isSent && endOf(link).sideToMove() != link.settings.person;
}

bool haveOneName(const session::Link& one, const session::Link& other) {
  return one.settings.seed == other.settings.seed && one.settings.rules == other.settings.rules &&
         one.settings.from == other.settings.from;
}

bool startsWith(const session::Link& game, const session::Link& start) {
  return haveOneName(game, start) && start.moves.size() <= game.moves.size() &&
         std::equal(start.moves.begin(), start.moves.end(), game.moves.begin());
}

// A reload must find the very game that was on show. Failing that, a bookmark means the person's
// own game, and not a practice game that came from it.
std::optional<KeptGame> KeptGames::find(const session::Link& link) const {
  const auto rankOf = [&link](const KeptGame& entry) {
    return std::tuple(textOf(entry.link) == textOf(link), isDealt(entry), !isPractice(entry));
  };
  std::optional<KeptGame> best;
  for (const KeptGame& entry : entries) {
    const bool fits = link.settings.isByLink
                          ? entry.link.settings.isByLink && haveOneName(entry.link, link)
                          : startsWith(entry.link, link);
    if (fits && (!best || rankOf(entry) > rankOf(*best))) best = entry;
  }
  return best;
}

std::optional<KeptGame> KeptGames::originOf(const KeptGame& practice) const {
  for (const KeptGame& entry : entries) {
    if (!isPractice(entry) && haveOneName(entry.link, practice.link)) return entry;
  }
  return std::nullopt;
}

bool KeptGames::holdsMovesOf(const KeptGame& game) const {
  return std::any_of(entries.begin(), entries.end(), [&game](const KeptGame& entry) {
    return isPractice(entry) == isPractice(game) &&
           entry.link.settings.isByLink == game.link.settings.isByLink &&
           startsWith(entry.link, game.link);
  });
}

void KeptGames::add(const KeptGame& game) {
  std::erase(entries, game);
  entries.insert(entries.begin(), game);
  dropBeyond(kMost, false, entries);
  dropBeyond(kMostBlank, true, entries);
}

void KeptGames::change(const KeptGame& before, const KeptGame& after) {
  if (std::erase(entries, before) > 0 || !holdsMovesOf(after)) add(after);
}

bool KeptGames::hasShortened(const KeptGame& game) const {
  return !game.isOver() && !holdsMovesOf(game) &&
         holdsMovesOf({{game.link.settings}, game.standing});
}

}  // namespace ttt::match
