#include "input_filter.hpp"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <tuple>

#include "player_card.hpp"
#include "ttt/gui/pens.hpp"

namespace ttt::gui {
namespace {

std::string nameOfKey(const QKeyEvent& key) {
  const QKeyCombination keys(key.modifiers() & ~Qt::KeypadModifier,
                             static_cast<Qt::Key>(key.key()));
  QString name = QKeySequence(keys).toString();
  return fromQt(name.replace("Pg", "Page").replace("Return", "Enter").replace("Esc", "Escape"));
}

// Unlike QWidget::isAncestorOf(), it goes on through a dialog.
bool isWithin(const QWidget* widget, const QWidget* window) {
  return widget != nullptr && (widget == window || isWithin(widget->parentWidget(), window));
}

}  // namespace

InputFilter::InputFilter(LiveMatch& match, BoardView* board, Announcer* announcer)
    : QObject(&match), match_(match), board_(board), announcer_(announcer), input_(board->stage()) {
  qApp->installEventFilter(this);
}

void InputFilter::watchClicksOn(QAbstractButton* button) {
  connect(button, &QAbstractButton::clicked, this, [this, button] {
    take(button,
         {Kind::Click, button == pressed_ ? targetOf(button, pressedAt_) : targetOf(button)});
  });
}

match::Target InputFilter::targetOf(QWidget* widget, const QPointF& pixel) const {
  using match::Target;
  Target target{.name = fromQt(widget->accessibleName()),
                .isInSheet = widget->window() != board_->window()};
  if (isWithin(widget, board_)) {
    target.kind = Target::Kind::Stage;
    target.cell = static_cast<int>(board_->cells().indexOf(widget));
  } else if (const auto* card = dynamic_cast<PlayerCard*>(widget)) {
    target.kind = Target::Kind::Score;
    target.score = card->scoreAt(pixel);
  } else if (qobject_cast<QLineEdit*>(widget) != nullptr) {
    target.kind = Target::Kind::Text;
  } else if (qobject_cast<QComboBox*>(widget) != nullptr) {
    target.kind = Target::Kind::List;
  }
  return target;
}

// An event that a widget leaves alone comes again for its parent, but is not spontaneous then.
bool InputFilter::eventFilter(QObject* receiver, QEvent* event) {
  auto* widget = qobject_cast<QWidget*>(receiver);
  if (!isWithin(widget, board_->window())) return false;
  switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
      return event->spontaneous() && takeMouse(widget, *static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress:
      return widget == QApplication::focusWidget() &&
             takeKey(widget, *static_cast<QKeyEvent*>(event));
    case QEvent::Leave: return take(widget, {Kind::Cancel});
    case QEvent::FocusOut: return take(widget, {Kind::Focus});
    case QEvent::FocusIn: {
      const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
      const bool isByTab = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
      return take(widget, {isByTab ? Kind::FocusByKeyboard : Kind::Focus, targetOf(widget)});
    }
    default: return false;
  }
}

bool InputFilter::takeMouse(QWidget* widget, const QMouseEvent& mouse) {
  Kind kind = Kind::Move;
  if (mouse.button() == Qt::LeftButton) kind = mouse.isEndEvent() ? Kind::Release : Kind::Press;
  if (kind == Kind::Press) {
    pressed_ = widget;
    pressedAt_ = mouse.position();
  }
  return take(widget, {.kind = kind,
                       .target = targetOf(widget, mouse.position()),
                       .pixel = fromQt(board_->mapFromGlobal(mouse.globalPosition())),
                       .time = static_cast<double>(mouse.timestamp()),
                       .isFinger = mouse.deviceType() == QInputDevice::DeviceType::TouchScreen});
}

bool InputFilter::takeKey(QWidget* widget, const QKeyEvent& key) {
  pressed_ = nullptr;
  return take(widget, {.kind = key.isAutoRepeat() ? Kind::HeldKey : Kind::Key,
                       .target = targetOf(widget),
                       .key = nameOfKey(key)});
}

// Most events change nothing that is on show.
bool InputFilter::take(QWidget* widget, const match::InputEvent& event) {
  const match::Stage& stage = board_->stage();
  const auto look = [&stage] {
    return std::tuple(stage.highlight(), stage.pick(), stage.camera(), stage.cursor(),
                      stage.legend());
  };
  const auto before = look();
  const match::Reaction reaction = input_.take(event);
  if (look() != before) board_->redraw();
  if (reaction.focusesCursor) board_->setFocus();
  if (reaction.opensList) qobject_cast<QComboBox*>(widget)->showPopup();
  if (reaction.command) match_.apply(*reaction.command);
  announcer_->announce(toQt(reaction.announcement));
  return reaction.isUsed;
}

}  // namespace ttt::gui
