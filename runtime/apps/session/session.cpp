#include "ttt/session/session.hpp"

#include <algorithm>

namespace ttt::session {

Session::Session(const Settings& settings)
    : settings_(settings), history_{{Position(settings.rules), std::nullopt}} {}

bool Session::isComputersTurn() const {
  return settings_.level && !position().isOver() && position().sideToMove() != settings_.person;
}

std::vector<CompletedLine> Session::completedLines() const {
  std::vector<CompletedLine> lines;
  for (std::size_t ply = 1; ply <= cursor_; ++ply) {
    for (const Cells line : position().allLines()) {
      const Mark owner = history_[ply].position.ownerOf(line);
      if (owner != history_[ply - 1].position.ownerOf(line)) {
        lines.push_back({line, owner, static_cast<int>(ply)});
      }
    }
  }
  std::ranges::sort(lines, {},
                    [](const auto& line) { return std::pair(line.ply, membersOf(line.cells)); });
  return lines;
}

Tally Session::tally() const {
  Tally tally = earlierGames_;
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
  const bool computerOpened = settings_.level && settings_.person != settings_.rules.first;
  return cursor_ > (computerOpened ? 1U : 0U);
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

void Session::newGame(const Settings& settings) {
  earlierGames_ = settings.level.has_value() == settings_.level.has_value() ? tally() : Tally{};
  settings_ = settings;
  history_ = {{Position(settings.rules), std::nullopt}};
  cursor_ = 0;
  ++gameNumber_;
}

}  // namespace ttt::session
