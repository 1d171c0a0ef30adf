#include "settings_bar.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <algorithm>

#include "ttt/session/wording.hpp"
#include "ttt/settings.hpp"

namespace ttt::gui {
namespace {

constexpr int kSecondPerson = 3;  // The item after the levels.
constexpr int kInTurn = 2;        // The item after the marks.
constexpr int kLongestName = 40;

void addLabelled(QBoxLayout* row, QString text, QWidget* control) {
  auto* label = new QLabel(text);
  label->setBuddy(control);
  control->setAccessibleName(text.remove('&'));
  row->addWidget(label);
  row->addWidget(control);
  row->addSpacing(8);
}

QString titleOf(const Rules& rules) {
  const auto named = std::ranges::find(namedGames(), rules, &NamedGame::rules);
  const std::string title =
      named != namedGames().end()
          ? named->title
          : rules.shape() + ", " + spelt(rules.inARow) + (rules.isMisere() ? " lose" : " in a row");
  return QString::fromStdString(title).replace('x', u'\u00D7');
}

}  // namespace

SettingsBar::SettingsBar(const session::Settings& settings)
    : given_(settings),
      game_(new QComboBox),
      opponent_(new QComboBox),
      mark_(new QComboBox),
      first_(new QComboBox),
      namesRow_(new QWidget),
      names_{new QLineEdit, new QLineEdit} {
  for (const NamedGame& game : namedGames()) game_->addItem(titleOf(game.rules));
  // The options may give another game, or a start, which then comes last.
  const QString given =
      titleOf(settings.rules.openedBy(Mark::X)) + (settings.from == Marks{} ? "" : ", your start");
  if (game_->findText(given) < 0) game_->addItem(given);
  game_->setCurrentText(given);
  for (const Level level : {Level::Easy, Level::Hard, Level::VeryHard}) {
    opponent_->addItem(QString::fromStdString(session::titleOf(level)));
  }
  opponent_->addItem("Second person");
  opponent_->setCurrentIndex(settings.level ? static_cast<int>(*settings.level) : kSecondPerson);
  mark_->addItems({"X", "O"});
  mark_->setCurrentIndex(settings.person == Mark::X ? 0 : 1);
  first_->addItems({"X", "O", "In turn"});
  first_->setCurrentIndex(settings.rules.first == Mark::X ? 0 : 1);
  if (settings.alternates) first_->setCurrentIndex(kInTurn);

  auto* rows = new QVBoxLayout(this);
  rows->setContentsMargins({});
  auto* choices = new QHBoxLayout;
  rows->addLayout(choices);
  addLabelled(choices, "&Game", game_);
  addLabelled(choices, "&Opponent", opponent_);
  addLabelled(choices, "&Play as", mark_);
  addLabelled(choices, "&First", first_);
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
  showChoices();

  for (const QComboBox* box : {game_, opponent_, mark_, first_}) {
    connect(box, &QComboBox::currentIndexChanged, this, [this] {
      showChoices();
      emit settingsChanged();
    });
  }
}

bool SettingsBar::showsGivenGame() const {
  return game_->currentIndex() == std::ssize(namedGames());
}

void SettingsBar::showChoices() {
  namesRow_->setVisible(opponent_->currentIndex() == kSecondPerson);
  first_->setEnabled(settings().from == Marks{});
}

session::Settings SettingsBar::settings() const {
  session::Settings chosen =
      showsGivenGame() ? given_
                       : session::Settings{.rules = namedGames()[game_->currentIndex()].rules,
                                           .seed = given_.seed};
  const int opponent = opponent_->currentIndex();
  chosen.level =
      opponent == kSecondPerson ? std::nullopt : std::optional(static_cast<Level>(opponent));
  chosen.person = mark_->currentIndex() == 0 ? Mark::X : Mark::O;
  if (chosen.from == Marks{}) {  // A start settles who opened.
    chosen.rules.first = first_->currentIndex() == 1 ? Mark::O : Mark::X;
    chosen.alternates = first_->currentIndex() == kInTurn;
  }
  return chosen;
}

std::array<QString, 2> SettingsBar::names() const {
  const auto nameIn = [](const QLineEdit* edit) {
    const QString name =
        QString::fromStdString(cli::printable(qUtf8Printable(edit->text()))).trimmed();
    return name.isEmpty() ? edit->placeholderText() : name;
  };
  return {nameIn(names_[0]), nameIn(names_[1])};
}

}  // namespace ttt::gui
