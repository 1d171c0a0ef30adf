#include "ttt/session/session.hpp"

#include <algorithm>

namespace ttt::session {

namespace {

bool shareAScore(const Settings& one, const Settings& other) {
  return one.rules.openedBy(Mark::X) == other.rules.openedBy(Mark::X) &&
         one.level.has_value() == other.level.has_value();
}

}  // namespace

Session::Session(const Settings& settings) : settings_(settings) { start(); }

void Session::start() {
  history_ = {{Position(settings_.rules).with(settings_.from), std::nullopt}};
  cursor_ = 0;
}

std::vector<Move> Session::moves() const {
  std::vector<Move> moves;
  for (std::size_t i = 1; i <= cursor_; ++i) {
    const int cell = history_[i].move.value_or(0);
    for (Move& earlier : moves) earlier.followedBy.push_back(cell);
    moves.push_back({history_[i - 1].position, cell});
  }
  return moves;
}

std::vector<CompletedLine> Session::completedLines() const {
  std::vector<CompletedLine> lines;
  for (const Cells line : position().allLines()) {
    const Mark owner = position().ownerOf(line);
    if (owner == Mark::Empty) continue;
    const auto made = std::ranges::find(
        history_, owner, [line](const State& state) { return state.position.ownerOf(line); });
    lines.push_back({line, owner, made->move ? made->position.ply() : 0});
  }
  std::ranges::sort(lines, {},
                    [](const auto& line) { return std::pair(line.ply, membersOf(line.cells)); });
  return lines;
}

Tally Session::tally() const {
  Tally tally;
  for (const auto& [settings, earlier] : earlierGames_) {
    if (shareAScore(settings, settings_)) tally = earlier;
  }
  const GameStatus status = position().status();
  if (status == GameStatus::Tie) {
    ++tally.ties;
  } else if (status != GameStatus::Playing) {
    ++(position().winner() == settings_.person ? tally.wins : tally.losses);
  }
  return tally;
}

Random Session::randomForTurn() const {
  return Random(settings_.seed).fork(gameNumber_).fork(cursor_);
}

bool Session::play(int cell) {
  if (!position().isLegal(cell)) return false;
  history_.resize(cursor_ + 1);
  history_.push_back({position().after(cell), cell});
  ++cursor_;
  return true;
}

bool Session::canUndo() const {
  return cursor_ > (isComputer(history_.front().position.sideToMove()) ? 1U : 0U);
}

bool Session::undo() {
  if (!canUndo()) return false;
  --cursor_;
  if (isComputersTurn()) --cursor_;
  return true;
}

bool Session::redo() {
  if (!canRedo()) return false;
  ++cursor_;
  if (isComputersTurn() && canRedo()) ++cursor_;
  return true;
}

void Session::goBackTo(const Move& move) {
  while (cursor_ > 0 && position().ply() > move.position.ply()) --cursor_;
}

void Session::newGame(Settings settings) {
  const Tally score = tally();
  std::erase_if(earlierGames_,
                [this](const auto& earlier) { return shareAScore(earlier.first, settings_); });
  earlierGames_.emplace_back(settings_, score);
  if (settings.alternates && settings_.alternates && shareAScore(settings, settings_)) {
    settings.rules.first = opponentOf(settings_.rules.first);
  }
  settings_ = settings;
  ++gameNumber_;
  start();
}

}  // namespace ttt::session
