#pragma once

#include <QLabel>
#include <QProgressBar>
#include <array>

#include "ttt/gui/match.hpp"

namespace ttt::gui {

class PlayerCard;

/// Whose turn it is or who won, each side's lines, and the games so far.
class Scoreboard : public QWidget {
 public:
  Scoreboard();

  /// `names` are those of two people: player one's, then player two's.
  void showMatch(const Match& match, const std::array<QString, 2>& names);

  QLabel* status() const { return status_; }

 private:
  QLabel* status_;
  QProgressBar* thinking_;
  std::array<PlayerCard*, 2> cards_{};
  QLabel* tallyTitle_;
  std::array<QLabel*, 3> tally_{};
};

}  // namespace ttt::gui
