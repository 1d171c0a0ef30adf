#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <array>

#include "ttt/gui/live_match.hpp"

namespace ttt::gui {

/// The choice of game, opponent, side and opener, and the names of two people.
class SettingsBar : public QWidget {
  Q_OBJECT

 public:
  explicit SettingsBar(LiveMatch& match);

  void showView(const match::View& view);

 signals:
  /// Not after the choice of a second person, when the first name takes the focus.
  void chosen();

 protected:
  bool eventFilter(QObject* box, QEvent* event) override;

 private:
  std::array<QComboBox*, 4> boxes_{};
  QWidget* namesRow_;
  std::array<QLineEdit*, 2> names_{};
};

}  // namespace ttt::gui
