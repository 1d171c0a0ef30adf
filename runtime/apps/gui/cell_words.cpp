#include "cell_words.hpp"

#include <cstdlib>

#include "ttt/session/wording.hpp"

namespace ttt::gui {

QString columnLetter(int column) { return QChar('A' + column); }

QString nameOfCell(const Rules& rules, int cell) {
  const auto [layer, row, column] = rules.coordinatesOf(cell);
  const QString name = columnLetter(column) + QString::number(row + 1);
  return rules.layers == 1 ? name : QString("%1 on layer %2").arg(name).arg(layer + 1);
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
  return cell == scene.hint ? text + ", hinted" : text;
}

}  // namespace ttt::gui
