#pragma once

#include <QLabel>
#include <QPointer>

#include "ttt/gui/match.hpp"

namespace ttt::gui {

/// Tells a screen reader what happens away from the focus: the computer's move, the result and any
/// advice.
class Announcer : public QObject {
 public:
  /// `status` says whose turn it is, or who won.
  explicit Announcer(QLabel* status);

  /// Call it after each change, once the status is up to date, and when the window comes to the
  /// front. It says nothing twice.
  void follow(const Match& match);

  void announce(const QString& news);

 private:
  void withdraw();

  QLabel* status_;
  QPointer<QWidget> described_;
  std::optional<Position> position_;
  QStringList advice_;
};

}  // namespace ttt::gui
