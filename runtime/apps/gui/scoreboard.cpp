#include "scoreboard.hpp"

#include <QGridLayout>
#include <QPainter>
#include <algorithm>

#include "ttt/gui/theme.hpp"
#include "ttt/words.hpp"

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

// Nothing where the first line ends the game.
QString linesText(const Position& position, Mark mark) {
  return position.rules().countsLines()
             ? QString::fromStdString(counted(position.lines(mark), "line"))
             : "";
}

QString statusOf(const session::Session& session, const QString& x, const QString& o) {
  const Position& position = session.position();
  const bool isSolo = session.settings().level.has_value();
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

// One side's mark, name and lines. A heavy frame marks the side to move, or the winner.
class PlayerCard : public QWidget {
 public:
  explicit PlayerCard(Mark mark) : mark_(mark) {
    setObjectName(QString("card%1").arg(toChar(mark)));
    setFixedHeight(qRound(2.6 * fontMetrics().height()));
  }

  void showSide(const QString& name, const QString& lines, bool isActive) {
    name_ = name;
    lines_ = lines;
    isActive_ = isActive;
    setAccessibleName(name + ", " + toChar(mark_) + (lines.isEmpty() ? "" : ": " + lines));
    update();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme theme(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF card = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
    painter.setPen(isActive_ ? QPen(theme.of(mark_), 2.5) : QPen(theme.grid, 1));
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(card, 8, 8);
    const double side = card.height();
    drawMark(painter, mark_, card.topLeft() + QPointF(side, side) / 2, 0.24 * side,
             theme.of(mark_));

    const QRectF text = card.adjusted(side, 0, -side / 4, 0);
    QRectF count;
    painter.setPen(theme.ink);
    painter.setFont(scaled(font(), 1.15, true));
    painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, lines_, &count);
    painter.setFont(scaled(font(), 1.05));
    const int room = qRound(text.width() - count.width() - side / 6);
    painter.drawText(text, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(name_, Qt::ElideRight, room));
  }

 private:
  Mark mark_;
  QString name_;
  QString lines_;
  bool isActive_ = false;
};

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

void Scoreboard::showMatch(const Match& match, const std::array<QString, 2>& names) {
  const session::Session& session = match.session();
  const Position& position = session.position();
  const bool isSolo = session.settings().level.has_value();
  std::array<QString, 2> bySide = isSolo ? std::array<QString, 2>{"You", "Computer"} : names;
  if (session.settings().person == Mark::O) std::swap(bySide[0], bySide[1]);

  const auto shortened = [this](const QString& name) {
    return fontMetrics().elidedText(name, Qt::ElideRight, 5 * fontMetrics().height());
  };
  status_->setText(statusOf(session, shortened(bySide[0]), shortened(bySide[1])));
  thinking_->setVisible(match.isThinking());
  for (const Mark mark : {Mark::X, Mark::O}) {
    const std::size_t side = mark == Mark::X ? 0 : 1;
    const bool isActive = mark == (position.isOver() ? position.winner() : position.sideToMove());
    cards_[side]->showSide(bySide[side], linesText(position, mark), isActive);
  }
  tallyTitle_->setText(isSolo ? "Your games" : shortened(names[0]) + "\u2019s games");
  const session::Tally games = session.tally();
  const std::array counts{games.wins, games.losses, games.ties};
  for (std::size_t i = 0; i < counts.size(); ++i) {
    tally_[i]->setNum(counts[i]);
    tally_[i]->setAccessibleName(QString("%1 %2").arg(counts[i]).arg(tally_[i]->objectName()));
  }
}

}  // namespace ttt::gui
