#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <array>

#include "ttt/session/review.hpp"

namespace ttt::gui {

/// The choice of game, opponent, side and opener, and the names of two people.
class SettingsBar : public QWidget {
  Q_OBJECT

 public:
  explicit SettingsBar(const session::Settings& settings);

  session::Settings settings() const;

  /// Sets the boxes without a signal, as when Undo has brought back another game.
  void showSettings(const session::Settings& settings);

  /// Player one's, then player two's. A name that was not typed is empty.
  session::SideNames names() const;

 signals:
  void gameChanged();  ///< The game, the side or the opener, each of which needs a new game.
  void opponentChanged();
  void namesChanged();

 protected:
  bool eventFilter(QObject* box, QEvent* event) override;

 private:
  bool showsGivenGame() const;

  session::Settings given_;
  QComboBox* game_;
  QComboBox* opponent_;
  QComboBox* mark_;
  QComboBox* first_;
  QWidget* namesRow_;
  std::array<QLineEdit*, 2> names_;
};

}  // namespace ttt::gui
