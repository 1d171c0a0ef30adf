#include "announcer.hpp"

#include <QAccessible>
#include <QApplication>
#include <utility>

#include "caption.hpp"
#include "cell_words.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::gui {
namespace {

QStringList newsOf(const Match& match, const QString& status) {
  const Position position = match.scene().position;
  QStringList news;
  for (const session::Move& move : match.news().moves) {
    if (match.session().isComputer(move.position.sideToMove()))
      news << "The computer plays " + nameOfCell(position.rules(), move.cell) + '.';
  }
  if (position.rules().countsLines()) {
    news << QString("Lines: X %1, O %2.").arg(position.lines(Mark::X)).arg(position.lines(Mark::O));
  }
  news << (status.endsWith('!') ? status : status + '.');
  if (match.news().nobodyCanWin) news << session::kNobodyCanWin;
  return news;
}

}  // namespace

Announcer::Announcer(QLabel* status) : QObject(status), status_(status) {
  connect(qApp, &QApplication::focusChanged, this, &Announcer::withdraw);
}

void Announcer::follow(const Match& match) {
  if (!status_->isVisible()) return;
  const Position position = match.scene().position;
  const QStringList advice = adviceIn(match);
  const bool hasMoved = std::exchange(position_, position) != position;
  const bool hasAdvice = std::exchange(advice_, advice) != advice && !advice.isEmpty();
  if (hasMoved) withdraw();
  if (match.session().isComputersTurn() || (!hasMoved && !hasAdvice)) return;

  QStringList news;
  // The lesson follows the result so soon that it would cut that short.
  if (hasMoved || position.isOver()) news << newsOf(match, status_->text());
  announce((news << advice).join(' '));
}

// Qt has an event for this only from 6.8. Before that, screen readers say a change in the
// description of whatever has the focus.
void Announcer::announce(const QString& news) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
  QAccessibleAnnouncementEvent announcement(status_, news);
  QAccessible::updateAccessibility(&announcement);
#else
  described_ = status_->window()->focusWidget();
  if (described_ != nullptr) described_->setAccessibleDescription(news);
#endif
}

void Announcer::withdraw() {
  if (described_ != nullptr) described_->setAccessibleDescription({});
}

}  // namespace ttt::gui
