#include "scoreboard.hpp"

#include <QGridLayout>

#include "keys.hpp"
#include "ttt/gui/pens.hpp"

namespace ttt::gui {
namespace {

QLabel* plainLabel(const QString& objectName) {
  auto* label = new QLabel;
  label->setObjectName(objectName);
  label->setTextFormat(Qt::PlainText);  // It may show a player's name.
  label->setAlignment(Qt::AlignCenter);
  label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  return label;
}

}  // namespace

Scoreboard::Scoreboard()
    : status_(plainLabel("status")),
      thinking_(new QProgressBar),
      cards_{new PlayerCard(Mark::X), new PlayerCard(Mark::O)},
      tallyTitle_(plainLabel("tallyTitle")) {
  setAccessibleName("Scoreboard");
  status_->setFont(scaled(font(), 1.45, true));
  thinking_->setObjectName("thinking");
  thinking_->setAccessibleName("Thinking");
  thinking_->setRange(0, 0);
  thinking_->setTextVisible(false);
  thinking_->setFixedHeight(6);
  keepPlaceOf(thinking_);

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setVerticalSpacing(4);
  for (QWidget* row :
       std::array<QWidget*, 5>{status_, thinking_, cards_[0], cards_[1], tallyTitle_}) {
    grid->addWidget(row, grid->rowCount(), 0, 1, 3);
  }
  tallyTitle_->setContentsMargins(0, 8, 0, 0);
  const int row = grid->rowCount();
  for (int column = 0; column < std::ssize(tally_); ++column) {
    tally_[column] = plainLabel(QString("count%1").arg(column));
    tally_[column]->setFont(scaled(font(), 1.6, true));
    tallyLabels_[column] = plainLabel(QString("countLabel%1").arg(column));
    grid->addWidget(tally_[column], row, column);
    grid->addWidget(tallyLabels_[column], row + 1, column);
  }
}

void Scoreboard::showView(const match::View& view) {
  status_->setText(toQt(view.status));
  thinking_->setVisible(view.isThinking);
  for (std::size_t i = 0; i < cards_.size(); ++i) cards_[i]->showCard(view.cards[i]);
  tallyTitle_->setText(toQt(view.tallyTitle));
  for (std::size_t i = 0; i < tally_.size(); ++i) {
    const auto& [number, label, description] = view.tally[i];
    tally_[i]->setNum(number);
    tally_[i]->setAccessibleName(toQt(description));
    tallyLabels_[i]->setText(
        fontMetrics().elidedText(toQt(label), Qt::ElideRight, 5 * fontMetrics().height()));
  }
}

}  // namespace ttt::gui
