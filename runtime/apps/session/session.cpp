#include "ttt/session/session.hpp"

#include <algorithm>
#include <utility>

#include "ttt/session/outlook.hpp"

namespace ttt::session {

// A link has a seed but no game number. So this gives the seed whose first game draws the same
// chances as game `number` of `seed`, by running the steps of Random::next() backwards.
std::uint64_t seedOfGame(std::uint64_t seed, std::uint64_t number) {
  std::uint64_t bits = Random(seed).next() ^ number;
  bits = (bits ^ bits >> 31U ^ bits >> 62U) * 0x319642B2D24D8EC3U;
  bits = (bits ^ bits >> 27U ^ bits >> 54U) * 0x96DE1B173F119089U;
  return (bits ^ bits >> 30U ^ bits >> 60U) - 0x9E3779B97F4A7C15U;
}

Settings following(const Settings& last, Settings next) {
  if (next.alternates && last.alternates && scoreNameOf(next) == scoreNameOf(last))
    next.rules.first = opponentOf(last.rules.first);
  return next;
}

Session Session::opening(const Link& link) {
  Session session(link.settings);
  session.game().standing = Standing::Opened;
  for (const int cell : link.moves) session.addMove(cell);
  session.seed_ = link.settings.seed + 1;
  session.gamesDealt_ = 0;
  return session;
}

const Position& Session::position() const {
  return isLookingBack() ? moves()[movesMade()].position : lastPosition();
}

std::optional<int> Session::lastMove() const {
  return movesMade() == 0 ? std::nullopt : std::optional(moves()[movesMade() - 1].cell);
}

bool Session::isPerson(Mark side) const {
  return side == settings().person || !(settings().level || settings().isByLink);
}

bool Session::isComputersTurn() const {
  return !isLookingBack() && !position().isOver() && isComputer(position().sideToMove());
}

std::vector<Line> Session::newLines() const {
  const bool isReply = !isPerson(opponentOf(position().sideToMove()));
  const std::size_t count = std::min<std::size_t>(movesMade(), isReply ? 2 : 1);
  std::vector<Line> lines;
  for (std::size_t index = movesMade() - count; index < movesMade(); ++index) {
    const auto& [before, cell] = moves()[index];
    const std::vector<Line> made = linesToShow(before.after(cell), cell, {.cell = cell});
    lines.insert(lines.end(), made.begin(), made.end());
  }
  return lines;
}

Random Session::randomForTurn() const { return Random(settings().seed).fork(0).fork(movesMade()); }

News Session::takeNews() {
  if (isComputersTurn()) return {};
  const auto untold = static_cast<std::ptrdiff_t>(std::exchange(game().untoldMoves, 0));
  News news{{moves().end() - untold, moves().end()}};
  const bool wasKnownTie = std::exchange(game().isKnownTie, canNobodyWin(position()));
  news.nobodyCanWin = game().isKnownTie && !wasKnownTie;
  return news;
}

// Moves.

bool Session::play(int cell) {
  if (!position().isLegal(cell)) return false;
  while (isLookingBack()) dropLastMove();
  addMove(cell);
  game().undone.clear();
  ++game().untoldMoves;
  dropLaterGames();
  return true;
}

void Session::goTo(std::size_t count) {
  game().movesMade = std::min(count, moves().size());
  game().untoldMoves = 0;
}

void Session::addMove(int cell) {
  Game& now = game();
  now.moves.push_back({now.lastPosition, cell});
  now.movesMade = now.moves.size();
  now.lastPosition = now.lastPosition.after(cell);
}

void Session::dropLastMove() {
  game().lastPosition = moves().back().position;
  game().moves.pop_back();
  goTo(movesMade());
}

bool Session::hasPersonsMove() const {
  return std::any_of(moves().begin(), moves().end(),
                     [this](const Move& move) { return isPerson(move.position.sideToMove()); });
}

bool Session::undo() {
  if (!canUndo()) return false;
  if (undoLeavesGame()) {
    --current_;
    return true;
  }
  goTo(moves().size());
  do {
    game().undone.push_back(moves().back().cell);
    dropLastMove();
  } while (!isPersonsTurn());
  return true;
}

bool Session::redo() {
  if (!canRedo()) return false;
  std::vector<int>& undone = game().undone;
  if (undone.empty()) ++current_;
  while (!undone.empty()) {
    addMove(undone.back());
    undone.pop_back();
    if (isPersonsTurn()) break;
  }
  return true;
}

// Games and their score.

Link Session::link() const {
  Link link{settings()};
  for (const Move& move : moves()) link.moves.push_back(move.cell);
  return link;
}

Tally Session::tally() const {
  Tally tally = tallyIn(game().earlierScores, settings());
  if (standing() == Standing::Counts && lastPosition().isOver())
    tally += Tally::of(settings().person, lastPosition());
  return tally;
}

void Session::dropLaterGames() {
  games_.erase(games_.begin() + static_cast<std::ptrdiff_t>(current_) + 1, games_.end());
}

void Session::newGame(Settings settings) {
  // More than anyone undoes, and a program that plays all day does not fill the memory.
  constexpr std::size_t kMostGames = 100;
  settings.seed = seedOfGame(seed_, gamesDealt_++);
  Game next{following(game().settings, settings), game().earlierScores};
  next.earlierScores[scoreNameOf(game().settings)] = tally();
  const bool isUntouched = !hasPersonsMove() && !lastPosition().isOver();
  dropLaterGames();
  if (isUntouched) games_.pop_back();
  if (games_.size() == kMostGames) games_.erase(games_.begin());
  games_.push_back(std::move(next));
  current_ = games_.size() - 1;
}

}  // namespace ttt::session
