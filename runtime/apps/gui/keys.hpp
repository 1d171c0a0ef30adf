#pragma once

#include <QShortcut>
#include <QWidget>

namespace ttt::gui {

/// Lets the keyboard reach a control on every system, and names the first of `keys` in its tip.
///
/// A Mac has no Alt mnemonics, and by default its Tab key stops only at controls with StrongFocus.
/// Qt's Ctrl is the Command key there, so the first key must not be one that macOS keeps for
/// itself, such as Ctrl+H (hide) or Ctrl+M (minimise).
template <class Control, class Action>
void giveKeys(Control* control, const QList<QKeySequence>& keys, Action action) {
  control->setFocusPolicy(Qt::StrongFocus);
  if (keys.isEmpty()) return;
  control->setToolTip(keys.front().toString(QKeySequence::NativeText));
  auto* shortcut = new QShortcut(control);
  shortcut->setKeys(keys);
  QObject::connect(shortcut, &QShortcut::activated, control, action);
}

/// Nothing else moves when it is hidden.
inline void keepPlaceOf(QWidget* widget) {
  QSizePolicy policy = widget->sizePolicy();
  policy.setRetainSizeWhenHidden(true);
  widget->setSizePolicy(policy);
}

}  // namespace ttt::gui
