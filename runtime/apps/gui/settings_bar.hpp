#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <array>

#include "ttt/session/session.hpp"

namespace ttt::gui {

/// The choice of game, opponent, side and opener, and the names of two people.
class SettingsBar : public QWidget {
  Q_OBJECT

 public:
  explicit SettingsBar(const session::Settings& settings);

  session::Settings settings() const;
  std::array<QString, 2> names() const;

 signals:
  void settingsChanged();
  void namesChanged();

 private:
  bool showsGivenGame() const;
  void showChoices();

  session::Settings given_;
  QComboBox* game_;
  QComboBox* opponent_;
  QComboBox* mark_;
  QComboBox* first_;
  QWidget* namesRow_;
  std::array<QLineEdit*, 2> names_;
};

}  // namespace ttt::gui
