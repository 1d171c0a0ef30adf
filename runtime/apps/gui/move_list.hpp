#pragma once

#include <QListWidget>

#include "ttt/session/session.hpp"

namespace ttt::gui {

/// The moves of the game, with each mistake marked. Row n stands for the position after n moves.
class MoveList : public QListWidget {
 public:
  MoveList();

  /// Sends no signal, so `currentRowChanged` always means that the player has chosen a row.
  void showMoves(const session::Session& session);

  QSize sizeHint() const override { return minimumSizeHint(); }

 protected:
  void resizeEvent(QResizeEvent* event) override;
};

}  // namespace ttt::gui
