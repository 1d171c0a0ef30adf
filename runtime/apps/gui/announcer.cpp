#include "announcer.hpp"

#include <QAccessible>
#include <QApplication>
#include <utility>

#include "caption.hpp"
#include "cell_words.hpp"
#include "ttt/session/outlook.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::gui {
namespace {

QStringList newsOf(const session::Session& session, const QString& status) {
  const Position& position = session.position();
  QStringList news;
  if (const auto cell = session.lastMove(); cell && session.isComputer(position.at(*cell))) {
    news << "The computer plays " + nameOfCell(position.rules(), *cell) + '.';
  }
  if (position.rules().countsLines()) {
    news << QString("Lines: X %1, O %2.").arg(position.lines(Mark::X)).arg(position.lines(Mark::O));
  }
  return news << (status.endsWith('!') ? status : status + '.');
}

// What the numbered marks show.
QString continuationIn(const Scene& scene) {
  const std::vector<int> imagined = scene.imaginedMoves();
  QStringList moves;
  for (std::size_t step = 1; step < imagined.size(); ++step) {
    moves << QString("%1 at %2")
                 .arg(toChar(scene.markOfImaginedMove(step)))
                 .arg(nameOfCell(scene.position.rules(), imagined[step]));
  }
  return moves.isEmpty() ? "" : "Best play after the mistake: " + moves.join(", ") + '.';
}

}  // namespace

Announcer::Announcer(QLabel* status) : QObject(status), status_(status) {
  connect(qApp, &QApplication::focusChanged, this, &Announcer::withdraw);
}

void Announcer::follow(const Match& match) {
  const session::Session& session = match.session();
  const Position& position = session.position();
  const QStringList advice = adviceIn(match);
  const bool hasMoved = std::exchange(position_, position) != position;
  const bool hasAdvice = std::exchange(advice_, advice) != advice && !advice.isEmpty();
  if (hasMoved) withdraw();
  if (session.isComputersTurn() || (!hasMoved && !hasAdvice)) return;

  QStringList news;
  // The lesson follows the result so soon that it would cut that short.
  if (hasMoved || position.isOver()) news << newsOf(session, status_->text());
  const bool wasKnownTie = std::exchange(isKnownTie_, session::canNobodyWin(position));
  if (isKnownTie_ && !wasKnownTie) news << session::kNobodyCanWin;
  news << advice << continuationIn(match.scene());
  announce(news.join(' ').trimmed());
}

// Qt has an event for announcements only from 6.8. Before that, some screen readers heed an alert,
// and others a change in the description of whatever has the focus.
void Announcer::announce(const QString& news) {
  status_->setAccessibleName(news);
  QAccessibleEvent alert(status_, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
  described_ = status_->window()->focusWidget();
  if (described_ != nullptr) described_->setAccessibleDescription(news);
}

void Announcer::withdraw() {
  status_->setAccessibleName({});
  if (described_ != nullptr) described_->setAccessibleDescription({});
}

}  // namespace ttt::gui
