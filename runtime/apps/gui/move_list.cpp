#include "move_list.hpp"

#include "cell_words.hpp"
#include "keys.hpp"
#include "ttt/gui/theme.hpp"

namespace ttt::gui {

MoveList::MoveList() {
  setAccessibleName("Moves");
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  giveKeys(this, {{"Ctrl+L"}}, [this] { setFocus(); });
  setToolTip({});  // It would cover the moves.
  addItem("Start");
}

void MoveList::resizeEvent(QResizeEvent* event) {
  QListWidget::resizeEvent(event);
  scrollTo(currentIndex());
}

void MoveList::showMoves(const session::Session& session) {
  const QSignalBlocker quiet(this);
  const std::vector<session::Move>& moves = session.moves();
  while (count() > std::ssize(moves) + 1) delete takeItem(count() - 1);
  while (count() < std::ssize(moves) + 1) addItem(QString());

  const Theme theme(palette());
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const auto& [position, cell] = moves[i];
    const bool isMistake = i < session.mistakes().size() && session.mistakes()[i];
    const QString text = QString("%1. %2 at %3")
                             .arg(position.ply() + 1)
                             .arg(toChar(position.sideToMove()))
                             .arg(nameOfCell(position.rules(), cell));
    QListWidgetItem* row = item(static_cast<int>(i) + 1);
    row->setText(isMistake ? text + "  ?" : text);
    row->setData(Qt::AccessibleTextRole, isMistake ? text + ", a mistake" : text);
    row->setFont(scaled(font(), 1, isMistake));
    row->setBackground(isMistake ? faded(Qt::red, theme.isDark ? 0.25 : 0.13) : QBrush());
    row->setForeground(i < session.movesMade() ? theme.ink : theme.quietInk);
  }
  setCurrentRow(static_cast<int>(session.movesMade()));
}

}  // namespace ttt::gui
