#include "cell_words.hpp"

#include <QStringList>
#include <algorithm>
#include <cstdlib>

#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::gui {
namespace {

QString countOfLines(std::size_t count) {
  return count == 0 ? "no line" : QString::fromStdString(counted(count, "line"));
}

// "would complete 1 line and block 2 lines", or nothing.
QString effectOf(const Position& position, const std::vector<session::Line>& threats) {
  const auto own = std::ranges::count(threats, position.sideToMove(), &session::Line::owner);
  QStringList deeds;
  if (own > 0) deeds << "complete " + countOfLines(own);
  if (own < std::ssize(threats)) deeds << "block " + countOfLines(threats.size() - own);
  return deeds.isEmpty() ? "" : "would " + deeds.join(" and ");
}

}  // namespace

QString columnLetter(int column) { return QChar('A' + column); }

QString nameOfLayer(int layer) { return QString("Layer %1").arg(layer + 1); }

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
  const Position& position = scene.position;
  const Rules& rules = position.rules();
  const Mark mark = position.at(cell);
  QStringList facts{mark == Mark::Empty ? QString("empty") : QString(toChar(mark))};
  if (cell == scene.lastMove) facts << "the last move";
  if (has(scene.imagined, cell)) facts << "in the lesson only";
  if (has(position.cellsInLines(), cell)) facts << "in a line";
  if (rules.countsLines() && mark == Mark::Empty)
    facts << effectOf(position, session::linesToShow(position, {}, {.cell = cell}));
  for (const MoveValue& move : scene.values) {
    if (move.cell == cell) facts << QString::fromStdString(session::outcomeOf(rules, move));
  }
  if (cell == scene.mistake) facts << "the mistake";
  if (cell == scene.bestMove) facts << "a best move";
  if (cell == scene.hint) facts << "hinted";
  facts.removeAll("");
  return nameOfCell(rules, cell) + ": " + facts.join(", ");
}

QString describeLine(const Rules& rules, Cells line) {
  const std::vector<int> cells = membersOf(line);
  return "From " + nameOfCell(rules, cells.front()) + " to " + nameOfCell(rules, cells.back());
}

QString describeLines(const Scene& scene, const session::Pointer& pointer,
                      const std::vector<session::Line>& lines) {
  const Position& position = scene.position;
  const QString count = countOfLines(lines.size());
  if (pointer.line != 0) return describeLine(position.rules(), pointer.line) + '.';
  if (pointer.side != Mark::Empty) return toChar(pointer.side) + (" has " + count) + '.';
  if (pointer.cell) {
    const QString name = nameOfCell(position.rules(), *pointer.cell);
    if (position.at(*pointer.cell) != Mark::Empty) return name + " is in " + count + '.';
    return lines.empty() ? name : name + ' ' + effectOf(position, lines) + '.';
  }
  if (position.status() == GameStatus::Tie) return "Point at a score to see its lines.";
  if (position.isOver()) return toChar(position.winner()) + (" wins with " + count) + '.';
  return lines.empty() ? "" : "The last move completed " + count + '.';
}

}  // namespace ttt::gui
