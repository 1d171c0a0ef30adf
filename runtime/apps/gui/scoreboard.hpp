#pragma once

#include <QLabel>
#include <QProgressBar>
#include <array>

#include "player_card.hpp"

namespace ttt::gui {

/// Whose turn it is or who won, each side's lines, and the games so far.
class Scoreboard : public QWidget {
 public:
  Scoreboard();

  void showView(const match::View& view);

  QLabel* status() const { return status_; }
  const std::array<PlayerCard*, 2>& cards() const { return cards_; }

 private:
  QLabel* status_;
  QProgressBar* thinking_;
  std::array<PlayerCard*, 2> cards_{};
  QLabel* tallyTitle_;
  std::array<QLabel*, 3> tally_{};
  std::array<QLabel*, 3> tallyLabels_{};
};

}  // namespace ttt::gui
