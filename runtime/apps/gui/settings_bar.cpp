#include "settings_bar.hpp"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

#include "keys.hpp"
#include "ttt/cli/text.hpp"
#include "ttt/gui/pens.hpp"

namespace ttt::gui {
namespace {

void addLabelled(QBoxLayout* row, QString text, int digit, QWidget* control) {
  auto* label = new QLabel(text);
  label->setBuddy(control);
  control->setAccessibleName(text.remove('&'));
  giveKeys(control, {{QString("Ctrl+%1").arg(digit)}}, [control] { control->setFocus(); });
  row->addWidget(label);
  row->addWidget(control);
  row->addSpacing(8);
}

void showChoice(QComboBox* box, const match::Choice& choice) {
  for (int index = 0; index < std::ssize(choice.options); ++index) {
    if (index == box->count()) box->addItem({});
    box->setItemText(index, toQt(choice.options[index]));
  }
  while (box->count() > std::ssize(choice.options)) box->removeItem(box->count() - 1);
  box->setCurrentIndex(choice.chosen);
  box->setEnabled(choice.isEnabled);
}

}  // namespace

SettingsBar::SettingsBar(LiveMatch& match) : namesRow_(new QWidget) {
  auto* rows = new QVBoxLayout(this);
  rows->setContentsMargins({});
  auto* choices = new QHBoxLayout;
  rows->addLayout(choices);
  constexpr std::array kTitles{"&Game", "&Opponent", "&Play as", "&First"};
  for (int i = 0; i < std::ssize(boxes_); ++i) {
    boxes_[i] = new QComboBox;
    addLabelled(choices, kTitles[i], 1 + i, boxes_[i]);
    boxes_[i]->installEventFilter(this);
    connect(boxes_[i], &QComboBox::activated, this, [this, &match, i](int option) {
      const bool hadNames = match.view().showsNames;
      match.apply({match.view().choices[i].command, option});
      if (match.view().showsNames && !hadNames) return names_[0]->setFocus();
      emit chosen();
    });
  }
  choices->addStretch();

  rows->addWidget(namesRow_);
  auto* people = new QHBoxLayout(namesRow_);
  people->setContentsMargins({});
  for (int i = 0; i < std::ssize(names_); ++i) {
    names_[i] = new QLineEdit;
    names_[i]->setPlaceholderText(QString("Player %1").arg(i + 1));
    names_[i]->setMaxLength(match::kLongestName);
    addLabelled(people, QString("Name &%1").arg(i + 1), 5 + i, names_[i]);
    connect(names_[i], &QLineEdit::textEdited, this, [&match, i](const QString& name) {
      match.apply({match::Command::Kind::SetName, i, cli::printable(fromQt(name))});
    });
  }
  people->addStretch();
}

// Qt would let the wheel change any box that the mouse happens to be over.
bool SettingsBar::eventFilter(QObject* box, QEvent* event) {
  return event->type() == QEvent::Wheel && box != window()->focusWidget();
}

void SettingsBar::showView(const match::View& view) {
  for (std::size_t i = 0; i < boxes_.size(); ++i) showChoice(boxes_[i], view.choices[i]);
  namesRow_->setVisible(view.showsNames);
  for (std::size_t i = 0; i < names_.size(); ++i) {
    const bool isTyping =
        names_[i]->hasFocus() && names_[i]->text().trimmed() == toQt(view.names[i]);
    if (!isTyping) names_[i]->setText(toQt(view.names[i]));
  }
}

}  // namespace ttt::gui
