#include "cell_words.hpp"

#include <cstdlib>

#include "ttt/session/wording.hpp"

namespace ttt::gui {

QString columnLetter(int column) { return QChar('A' + column); }

QString nameOfCell(const Rules& rules, int cell) {
  return QString::fromStdString(session::labelOf(rules, cell));
}

QString valueText(const Rules& rules, const MoveValue& move, bool briefly) {
  if (move.value == 0) return briefly ? "T" : "Tie";  // 0 would look like a nought.
  if (rules.countsLines())
    return (move.value > 0 ? "+" : "\u2212") + QString::number(std::abs(move.value));
  const QString result = move.value > 0 ? "Win in " : "Loss in ";
  return (briefly ? result.left(1) : result) + QString::number(session::ownMoves(move));
}

QString describeCell(const Scene& scene, int cell) {
  const Rules& rules = scene.position.rules();
  const Mark mark = scene.position.at(cell);
  QString text = nameOfCell(rules, cell) + ": " +
                 (mark == Mark::Empty ? QString("empty") : QString(toChar(mark)));
  if (cell == scene.lastMove) text += ", the last move";
  if ((scene.position.cellsInLines() >> cell & 1U) != 0) text += ", in a line";
  for (const MoveValue& move : scene.values) {
    if (move.cell == cell) text += ", " + QString::fromStdString(session::outcomeOf(rules, move));
  }
  if (scene.lesson && cell == scene.lesson->move.cell) text += ", the mistake";
  if (scene.lesson && cell == scene.lesson->best.front()) text += ", a best move";
  const std::vector<int> imagined = scene.imaginedMoves();
  for (std::size_t step = 1; step < imagined.size(); ++step) {
    if (imagined[step] != cell) continue;
    text += QString(", %1 number %2").arg(toChar(scene.markOfImaginedMove(step))).arg(step);
  }
  return cell == scene.hint ? text + ", hinted" : text;
}

}  // namespace ttt::gui
