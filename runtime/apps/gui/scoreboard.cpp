#include "scoreboard.hpp"

#include <QGridLayout>

#include "ttt/gui/theme.hpp"

namespace ttt::gui {
namespace {

QLabel* plainLabel(const QString& objectName, const QString& text = {}) {
  auto* label = new QLabel(text);
  label->setObjectName(objectName);
  label->setTextFormat(Qt::PlainText);  // It may show a player's name.
  label->setAlignment(Qt::AlignCenter);
  label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  return label;
}

QString playerOf(const Match& match, Mark side) {
  const session::Settings& settings = match.session().settings();
  if (settings.level) return side == settings.person ? "You" : "Computer";
  if (!match.nameOf(side).empty()) return QString::fromStdString(match.nameOf(side));
  return side == settings.person ? "Player 1" : "Player 2";
}

QString statusOf(const session::Session& session, const QString& x, const QString& o) {
  const Position& position = session.position();
  const bool isSolo = session.settings().level.has_value();
  if (const auto& lesson = session.lesson(); lesson && session.stepNumber() > 0)
    return QString("Step %1 of %2").arg(session.stepNumber()).arg(lesson->steps.size() - 1);
  if (session.isLookingBack() && !(session.lesson() && session.isPersonsTurn()))
    return "Looking back";
  if (!position.isOver()) {
    if (isSolo) return session.isComputersTurn() ? "Thinking\u2026" : "Your turn";
    return (position.sideToMove() == Mark::X ? x : o) + "\u2019s turn";
  }
  if (position.status() == GameStatus::Tie) return "It is a tie";
  const Mark winner = position.winner();
  if (isSolo && winner == session.settings().person) return "You win!";
  return (winner == Mark::X ? x : o) + (isSolo ? " wins" : " wins!");
}

}  // namespace

Scoreboard::Scoreboard()
    : status_(plainLabel("status")),
      thinking_(new QProgressBar),
      cards_{new PlayerCard(Mark::X), new PlayerCard(Mark::O)},
      tallyTitle_(plainLabel("tallyTitle")) {
  setAccessibleName("Scoreboard");
  status_->setFont(scaled(font(), 1.6, true));
  thinking_->setObjectName("thinking");
  thinking_->setAccessibleName("Thinking");
  thinking_->setRange(0, 0);
  thinking_->setTextVisible(false);
  thinking_->setFixedHeight(6);
  QSizePolicy keepsItsPlace = thinking_->sizePolicy();
  keepsItsPlace.setRetainSizeWhenHidden(true);
  thinking_->setSizePolicy(keepsItsPlace);

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setVerticalSpacing(4);
  for (QWidget* row :
       std::array<QWidget*, 5>{status_, thinking_, cards_[0], cards_[1], tallyTitle_}) {
    grid->addWidget(row, grid->rowCount(), 0, 1, 3);
  }
  tallyTitle_->setContentsMargins(0, 8, 0, 0);
  const int row = grid->rowCount();
  const std::array<QString, 3> titles{"wins", "losses", "ties"};
  for (int column = 0; column < 3; ++column) {
    tally_[column] = plainLabel(titles[column]);
    tally_[column]->setFont(scaled(font(), 1.6, true));
    grid->addWidget(tally_[column], row, column);
    grid->addWidget(plainLabel({}, titles[column]), row + 1, column);
  }
}

session::Pointer Scoreboard::pointer() const {
  for (const session::Pointer& pointer : {cards_[0]->underTheMouse(), cards_[1]->underTheMouse(),
                                          cards_[0]->inFocus(), cards_[1]->inFocus()}) {
    if (pointer != session::Pointer{}) return pointer;
  }
  return {};
}

void Scoreboard::showMatch(const Match& match) {
  const session::Session& session = match.session();
  const auto shortNameOf = [&](Mark side) {
    return fontMetrics().elidedText(playerOf(match, side), Qt::ElideRight,
                                    5 * fontMetrics().height());
  };
  status_->setText(statusOf(session, shortNameOf(Mark::X), shortNameOf(Mark::O)));
  thinking_->setVisible(match.isThinking());
  const Position position = match.scene().position;
  cards_[0]->showSide(playerOf(match, Mark::X), position);
  cards_[1]->showSide(playerOf(match, Mark::O), position);
  tallyTitle_->setText(session.settings().level
                           ? "Your games"
                           : shortNameOf(session.settings().person) + "\u2019s games");
  const session::Tally games = session.tally();
  const std::array counts{games.wins, games.losses, games.ties};
  for (std::size_t i = 0; i < counts.size(); ++i) {
    tally_[i]->setNum(counts[i]);
    tally_[i]->setAccessibleName(QString("%1 %2").arg(counts[i]).arg(tally_[i]->objectName()));
  }
}

}  // namespace ttt::gui
