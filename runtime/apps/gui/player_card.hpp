#pragma once

#include <QAbstractButton>

#include "ttt/match/stage.hpp"
#include "ttt/match/view.hpp"

namespace ttt::gui {

/// One side's mark and name. Where the most lines win it also has the side's score, with a numbered
/// chip for each line. It is a button, because VoiceOver ignores a plain widget.
class PlayerCard : public QAbstractButton {
 public:
  explicit PlayerCard(Mark mark);

  /// A heavy frame marks the side to move, or the winner.
  void showCard(const match::Card& card);
  void showPick(const match::Pick& pick);

  match::Pick scoreAt(const QPointF& pixel) const;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QRectF chip(int index) const;
  void drawChips(QPainter& painter) const;
  bool hasScore() const { return !card_.score.empty(); }

  Mark mark_;
  match::Card card_;
  match::Pick pick_;
};

}  // namespace ttt::gui
