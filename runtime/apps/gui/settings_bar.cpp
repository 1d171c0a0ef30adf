#include "settings_bar.hpp"

#include <QBoxLayout>
#include <QLabel>

#include "ttt/settings.hpp"

namespace ttt::gui {
namespace {

constexpr int kSecondPerson = 3;  // The item after the levels.
constexpr int kLongestName = 40;

void addLabelled(QBoxLayout* row, QString text, QWidget* control) {
  auto* label = new QLabel(text);
  label->setBuddy(control);
  control->setAccessibleName(text.remove('&'));
  row->addWidget(label);
  row->addWidget(control);
  row->addSpacing(8);
}

}  // namespace

SettingsBar::SettingsBar(const session::Settings& settings)
    : seed_(settings.seed),
      game_(new QComboBox),
      opponent_(new QComboBox),
      mark_(new QComboBox),
      namesRow_(new QWidget),
      names_{new QLineEdit, new QLineEdit} {
  game_->addItems({"3\u00D73", "3-D"});
  game_->setCurrentIndex(settings.rules == Rules{} ? 0 : 1);
  for (const Level level : {Level::Easy, Level::Hard, Level::VeryHard}) {
    opponent_->addItem(QString::fromStdString(titleOf(level)));
  }
  opponent_->addItem("Second person");
  opponent_->setCurrentIndex(settings.level ? static_cast<int>(*settings.level) : kSecondPerson);
  mark_->addItems({"X (first)", "O (second)"});
  mark_->setCurrentIndex(settings.person == Mark::X ? 0 : 1);

  auto* rows = new QVBoxLayout(this);
  rows->setContentsMargins({});
  auto* choices = new QHBoxLayout;
  rows->addLayout(choices);
  addLabelled(choices, "&Game", game_);
  addLabelled(choices, "&Opponent", opponent_);
  addLabelled(choices, "&Play as", mark_);
  choices->addStretch();

  rows->addWidget(namesRow_);
  auto* people = new QHBoxLayout(namesRow_);
  people->setContentsMargins({});
  for (int i = 0; i < 2; ++i) {
    names_[i]->setPlaceholderText(QString("Player %1").arg(i + 1));
    names_[i]->setMaxLength(kLongestName);
    addLabelled(people, QString("Name &%1").arg(i + 1), names_[i]);
    connect(names_[i], &QLineEdit::textChanged, this, &SettingsBar::namesChanged);
  }
  people->addStretch();
  namesRow_->setVisible(!settings.level);

  for (const QComboBox* box : {game_, opponent_, mark_}) {
    connect(box, &QComboBox::currentIndexChanged, this, [this] {
      namesRow_->setVisible(opponent_->currentIndex() == kSecondPerson);
      emit settingsChanged();
    });
  }
}

session::Settings SettingsBar::settings() const {
  const int opponent = opponent_->currentIndex();
  return {game_->currentIndex() == 0 ? Rules{} : Rules::cube(),
          opponent == kSecondPerson ? std::nullopt : std::optional(static_cast<Level>(opponent)),
          mark_->currentIndex() == 0 ? Mark::X : Mark::O, seed_};
}

std::array<QString, 2> SettingsBar::names() const {
  const auto nameIn = [](const QLineEdit* edit) {
    const QString name =
        QString::fromStdString(cli::printable(edit->text().toStdString())).trimmed();
    return name.isEmpty() ? edit->placeholderText() : name;
  };
  return {nameIn(names_[0]), nameIn(names_[1])};
}

}  // namespace ttt::gui
