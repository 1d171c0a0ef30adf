#include "caption.hpp"

#include "cell_words.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::gui {
namespace {

QStringList sentencesOf(const session::Lesson& lesson) {
  QStringList sentences;
  for (const std::string& sentence : lesson.sentences)
    sentences << QString::fromStdString(sentence);
  return sentences;
}

// What the player can do from here, where that is not plain.
QString guidanceFor(const Match& match) {
  const session::Session& session = match.session();
  if (session.stepNumber() > 0) return {};
  if (session.lesson())
    return "On the board, ? is the mistake and ! a best move. Press Next to see what follows.";
  if (match.offeredLesson())
    return "On the board, ? is the mistake. Go back to it to see what follows.";
  if (session.isLookingBack()) {
    return session.isPersonsTurn() ? "Make a move to play on from here."
                                   : "Press Play on, and the computer moves from here.";
  }
  if (session.canUndo() && !session.canUndoMove()) return "Undo brings back the last game.";
  if (!session.isOnScore() && !session.position().isOver())
    return "The opponent has changed, so this game will not count in the score.";
  return {};
}

QString keyToValues(const Rules& rules) {
  return rules.countsLines()
             ? "Each number is how many lines you win or lose by, with best play."
             : "With best play: a win or a loss in so many of your moves, or a tie.";
}

}  // namespace

QStringList adviceIn(const Match& match) {
  const session::Session& session = match.session();
  if (const auto& hint = match.hint()) {
    const QString cell = nameOfCell(hint->move.position.rules(), hint->move.cell);
    return QStringList{"Hint: play " + cell + '.'} << sentencesOf(*hint);
  }
  if (session.stepNumber() > 0) return {QString::fromStdString(session.step()->words)};
  const auto& lesson = session.lesson() ? session.lesson() : match.offeredLesson();
  return lesson ? sentencesOf(*lesson) : QStringList();
}

QStringList captionFor(const Match& match) {
  QStringList lines;
  if (match.news().nobodyCanWin) lines << session::kNobodyCanWin;
  lines << adviceIn(match) << guidanceFor(match);
  if (!match.scene().values.empty()) lines << keyToValues(match.session().position().rules());
  lines.removeAll("");
  return lines;
}

}  // namespace ttt::gui
