// How a Match goes from game to game, and what it has the memory keep.
#include <utility>

#include "ttt/match/match.hpp"

namespace ttt::match {
namespace {

using session::Standing;

// Short enough for a link in a chat, and too many for two games to share one by chance.
constexpr std::uint64_t kSeedsForFriends = 1'000'000'000'000;

// The one that a GameRow stands for, unless another tab has changed it since.
std::optional<KeptGame> entryIn(const KeptGames& games, const Command& command) {
  for (const KeptGame& game : games.entries) {
    if (static_cast<int>(game.standing) == command.number && textOf(game.link) == command.text)
      return game;
  }
  return std::nullopt;
}

}  // namespace

// The store.

Save Match::save(std::string_view stored) {
  const bool isReadable = memory_.takeIn(stored);
  const KeptGames& games = memory_->games;
  const auto keepGame = [game = game_](Memory& memory) { memory.games.add(game); };
  if (!std::exchange(hasRecalled_, true)) {
    wishes_.values = memory_->showsValues;
    if (games.entries.empty()) memory_.change(keepGame);
    show(games.entries.front());
  } else if (const std::optional<KeptGame> kept = games.find(game_.link)) {
    // A game with a friend can go only one way, so every tab follows it.
    if (game_.link.settings.isByLink && kept != game_) show(*kept);
    if (!kept->isOver()) game_.names = kept->names;
  }
  if (games.hasShortened(game_)) memory_.change(keepGame);
  update();
  return {!isReadable, memory_.unsaved()};
}

void Match::tell(Notice notice, const std::string& detail) {
  switch (notice) {
    case Notice::Saved: hasToldCannotSave_ = false; return memory_.saved();
    case Notice::CannotSave:
      if (std::exchange(hasToldCannotSave_, true)) return;
      trouble_ = "Games and scores cannot be saved in " + detail + ", but you can still play.";
      return;
    case Notice::KeptAside:
      trouble_ = "The saved games and scores could not be read. They are kept in " + detail + '.';
      return;
    case Notice::LinkShared: notice_.clear(); break;
    case Notice::LinkCopied:
      notice_ = game_.link.settings.isByLink
                    ? "The link is copied. Paste it in a message to your friend."
                    : "The link to this game is copied.";
      break;
    case Notice::CannotCopy: notice_ = "Copy this link to share the game: " + detail; break;
  }
  KeptGame sent = game_;
  sent.isSent = true;
  if (game_.link.settings.isByLink) keep(sent);
}

// The game on show.

// A result counts as it comes into the list, so not if another tab has ended the game in the same
// way. It comes off the score only with a last move that a friend was never sent.
void Match::keep(KeptGame after) {
  after.names = after.isForTwoHere() && !after.isBlank() ? namesIn(game_) : session::Names{};
  memory_.change([before = game_, after](Memory& memory) {
    const KeptGame& ended = before.isOver() ? before : after;
    const bool wasListed = memory.games.holdsMovesOf(ended);
    memory.games.change(before, after);
    if (after.standing != Standing::Counts || before.isOver() == after.isOver()) return;
    const auto result = session::Tally::of(ended.link.settings.person, endOf(ended.link));
    session::Tally& score = memory.scores[scoreNameOf(ended.link.settings, ended.names)];
    if (!wasListed && after.isOver()) score += result;
    if (wasListed && !memory.games.holdsMovesOf(ended)) score -= result;
  });
  game_ = std::move(after);
}

// The game has gone on against the present opponent.
void Match::keepMoves() {
  KeptGame after{session_.link(), game_.standing};
  if (after.standing == Standing::Counts && after.playedAgainst != game_.playedAgainst)
    after.standing = Standing::ChangedOpponent;
  keep(after);
  positionChanged();
}

void Match::show(const KeptGame& game) {
  if (!haveOneName(game.link, game_.link)) answers_.clear();
  game_ = game;
  session_ = session::Session::opening(game.link);
  restorers_.clear();
  if (game.standing == Standing::Practice) {
    const std::optional<KeptGame> origin = memory_->games.originOf(game);
    const bool knowsWayBack = cameFrom_ && haveOneName(cameFrom_->game.link, game.link);
    if (!knowsWayBack) cameFrom_ = origin ? std::optional(Bookmark{*origin}) : std::nullopt;
  }
  positionChanged();
}

// It becomes the latest game, with which the next sitting goes on.
void Match::visit(const KeptGame& game) {
  if (!game_.isBlank() && game != game_) cameFrom_ = bookmark();
  memory_.change([game](Memory& memory) { memory.games.change(game, game); });
  show(game);
}

void Match::goBack() {
  if (!cameFrom_) return;
  Bookmark place = *std::exchange(cameFrom_, std::nullopt);
  const std::optional<KeptGame> kept = memory_->games.find(place.game.link);
  if (place.game.link.settings.isByLink && kept && kept != place.game) place = {*kept};
  memory_.change([game = place.game](Memory& memory) { memory.games.change(game, game); });
  show(place.game);
  goTo(place.movesMade);
  wishes_.step = place.step;
}

// It is kept only once a move is made, so a look at the window leaves the last game the latest.
void Match::start(const session::Settings& settings) {
  if (!game_.isBlank()) cameFrom_ = bookmark();
  show({{settings}});
  update();
}

// The other side opens a rematch. A game that nobody played takes no turn to open.
void Match::newGame(session::Settings settings) {
  const session::Settings& last = session_.settings();
  if (settings == last && last.isByLink && game_.isOver() && last.from == Marks{}) {
    settings.rules.first = opponentOf(last.rules.first);
  } else if (!game_.isBlank()) {
    settings = following(last, settings);
  }
  settings.seed = settings.isByLink ? chance_.next() % kSeedsForFriends
                                    : session::seedOfGame(seed_, gamesDealt_++);
  visit({{settings}});
}

// Links.

void Match::open(const std::string& text) try {
  const session::Link link = session::readLink(text, chance_.next());
  const bool isOnShow = textOf(link) == textOf(game_.link);
  if (const std::optional<KeptGame> kept = memory_->games.find(link)) {
    if (!isOnShow || kept->link.moves != link.moves) visit(*kept);
    if (link.settings.isByLink) takeReply(link);
    return;
  }
  // A friend's game counts from wherever it is joined, but not for one who sees only its end.
  KeptGame game{link};
  game.isSent = link.settings.isByLink;
  if (!link.settings.isByLink || game.isOver()) game.standing = Standing::Opened;
  visit(game);
} catch (const session::BadLink& error) {
  notice_ = "That link cannot be opened: " + std::string(error.what()) + '.';
  hasRefusedLink_ = true;
}

// Only the friend's one reply carries a game on.
void Match::takeReply(const session::Link& link) {
  const std::size_t known = game_.link.moves.size();
  if (startsWith(game_.link, link)) {
    if (link.moves.size() < known) notice_ = "That link is old. This is the game as it stands now.";
    return;
  }
  // Until the first move, either of the two may make it.
  const bool isReply = link.moves.size() == known + 1 && (known == 0 || !session_.isPersonsTurn());
  if (isReply && startsWith(link, game_.link)) {
    KeptGame after = game_;
    after.link.moves = link.moves;
    after.link.settings.person = link.settings.person;
    keep(after);
    return show(after);
  }
  notice_ = startsWith(link, game_.link) ? "In that link, your friend has moved for you."
                                         : "In that link, an earlier move was changed.";
  notice_ += " Your game stays as it was.";
  hasRefusedLink_ = true;
}

// The list of games, the names and the scores.

void Match::openEntry(const Command& command) {
  if (const auto game = entryIn(memory_->games, command)) return visit(*game);
  open(command.text);
}

void Match::removeEntry(const Command& command) {
  const std::optional<KeptGame> entry = entryIn(memory_->games, command);
  if (!entry) return;
  std::vector<SharedMemory::Change> restorers = restorers_;
  if (startsWith(entry->link, game_.link) && entry->standing == game_.standing)
    newGame(session_.settings());
  if (cameFrom_ && startsWith(entry->link, cameFrom_->game.link)) cameFrom_.reset();
  memory_.change([game = *entry](Memory& memory) { std::erase(memory.games.entries, game); });
  restorers.emplace_back([game = *entry](Memory& memory) { memory.games.add(game); });
  restorers_ = std::move(restorers);
  notice_ = "The game is removed. Undo brings it back.";
}

// It renames the game on show, in every tab, and no other game.
void Match::setName(int player, const std::string& name) {
  const auto rename = [link = game_.link](KeptGame& game, const session::Names& names) {
    if (haveOneName(game.link, link) && game.isForTwoHere() && !game.isBlank() && !game.isOver())
      game.names = names;
  };
  memory_.change([player, name, rename](Memory& memory) {
    memory.names[player] = name;
    for (KeptGame& game : memory.games.entries) rename(game, memory.names);
  });
  rename(game_, memory_->names);
}

void Match::clearScores() {
  if (memory_->scores.empty()) return;
  restorers_.emplace_back([scores = memory_->scores](Memory& memory) {
    for (const auto& [name, tally] : scores) memory.scores[name] += tally;
  });
  memory_.change([](Memory& memory) { memory.scores = {}; });
  notice_ = "The scores are cleared. Undo brings them back.";
}

}  // namespace ttt::match
