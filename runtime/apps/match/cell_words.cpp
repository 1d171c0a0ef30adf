#include "cell_words.hpp"

#include <algorithm>
#include <cstdlib>

#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::match {
namespace {

using Lines = std::vector<session::Line>;

std::string countOfLines(std::size_t count) {
  return count == 0 ? "no line" : counted(count, "line");
}

std::size_t countOwned(const Lines& lines, Mark side, bool isComplete) {
  return std::count_if(lines.begin(), lines.end(), [=](const session::Line& line) {
    return line.owner == side && line.isComplete == isComplete;
  });
}

// "would complete 1 line and block 2 lines", or nothing.
std::string effectOf(const Position& position, const Lines& threats) {
  const std::size_t own = countOwned(threats, position.sideToMove(), false);
  std::vector<std::string> deeds;
  if (own > 0) deeds.push_back("complete " + countOfLines(own));
  if (own < threats.size()) deeds.push_back("block " + countOfLines(threats.size() - own));
  return deeds.empty() ? "" : "would " + listed(deeds, "and");
}

// "from A1 on layer 1 to C3 on layer 3"
std::string endsOf(const Rules& rules, const session::Line& line) {
  const std::vector<int> cells = membersOf(line.cells);
  return "from " + session::labelOf(rules, cells.front()) + " to " +
         session::labelOf(rules, cells.back());
}

// "Line 1 of 4. From A1 on layer 1 to C3 on layer 3."
std::string describeLine(const Position& position, const session::Line& line) {
  const Lines all = session::linesOf(position, line.owner);
  return "Line " + std::to_string(std::find(all.begin(), all.end(), line) - all.begin() + 1) +
         " of " + std::to_string(all.size()) + ". " + capitalised(endsOf(position.rules(), line)) +
         '.';
}

// In the order of the moves that made them.
std::string describeNewLines(const Position& position, const Lines& lines) {
  std::string made;
  std::string threats;
  for (const Mark side : {position.sideToMove(), opponentOf(position.sideToMove())}) {
    if (const std::size_t count = countOwned(lines, side, true))
      made += (made.empty() ? "New: " : ", and ") + countOfLines(count) + " for " + toChar(side);
    if (const std::size_t count = countOwned(lines, side, false))
      threats = toChar(side) + (" has " + counted(count, "threat")) + '.';
  }
  return paragraphOf({made.empty() ? "" : made + '.', threats});
}

}  // namespace

std::string nameOfLayer(int layer) { return "Layer " + std::to_string(layer + 1); }

std::string valueText(const Rules& rules, const MoveValue& move, bool briefly) {
  if (!move.isProved()) return "?";
  if (move.value == 0) return briefly ? "T" : "Tie";  // 0 would look like a nought.
  if (rules.countsLines())
    return (move.value > 0 ? "+" : "−") + std::to_string(std::abs(move.value));
  std::string text = move.value > 0 ? "Win" : "Loss";
  if (briefly) text.resize(1);
  if (move.proof == Proof::Exact)
    text += (briefly ? "" : " in ") + std::to_string(session::ownMoves(move));
  return text;
}

std::string describeCell(const Scene& scene, int cell) {
  const Position& position = scene.position;
  const Rules& rules = position.rules();
  const Mark mark = position.at(cell);
  std::string text = session::labelOf(rules, cell) + ": " +
                     (mark == Mark::Empty ? "empty" : std::string{toChar(mark)});
  const auto add = [&text](const std::string& fact) { text += fact.empty() ? "" : ", " + fact; };
  if (cell == scene.lastMove) add("the last move");
  if (has(scene.imagined, cell)) add("in the lesson only");
  if (has(position.cellsInLines(), cell)) add("in a line");
  if (rules.hasLayers() && mark == Mark::Empty && !position.isOver())
    add(effectOf(position, session::linesToShow(position, {}, {.cell = cell})));
  for (const MoveValue& move : scene.values) {
    if (move.cell == cell) add(session::outcomeOf(rules, move));
  }
  if (cell == scene.mistake) add(scene.isMistakeProved ? "the mistake" : "the turning point");
  if (cell == scene.bestMove) add(scene.isMistakeProved ? "a best move" : "a move to try");
  if (cell == scene.hint) add("hinted");
  return text;
}

std::string describeLines(const Scene& scene, const session::Pointer& pointer, const Lines& lines) {
  const Position& position = scene.position;
  const std::string count = countOfLines(lines.size());
  if (pointer.line != 0) return lines.empty() ? "" : describeLine(position, lines.front());
  if (pointer.side != Mark::Empty) return toChar(pointer.side) + (" has " + count) + '.';
  const Rules& rules = position.rules();
  if (!rules.countsLines() && position.isOver() && !lines.empty())
    return toChar(lines.front().owner) + (" has a line " + endsOf(rules, lines.front())) + '.';
  if (pointer.cell) {
    const std::string name = session::labelOf(rules, *pointer.cell);
    const bool isEmpty = position.at(*pointer.cell) == Mark::Empty;
    if (!isEmpty && rules.countsLines()) return name + " is in " + count + '.';
    const Lines threats = session::linesToShow(position, {}, pointer);
    return paragraphOf({name, isEmpty ? effectOf(position, threats) : ""}) + '.';
  }
  if (!rules.countsLines() && lines.empty())
    return scene.lastMove ? "Last move: " + session::labelOf(rules, *scene.lastMove) + '.' : "";
  if (!position.isOver() || scene.imagined != 0) return describeNewLines(position, lines);
  if (position.status() == GameStatus::Tie) return "Choose a score to see its lines.";
  return toChar(position.winner()) + (" wins with " + count) + '.';
}

}  // namespace ttt::match
