#pragma once

#include <QDialog>

namespace ttt::gui {

/// The rules, a picture of each kind of line, and the keys.
QDialog* makeHowToPlay(QWidget* parent);

}  // namespace ttt::gui
