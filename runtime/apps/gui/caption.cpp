#include "caption.hpp"

#include "cell_words.hpp"
#include "ttt/session/outlook.hpp"
#include "ttt/session/wording.hpp"

namespace ttt::gui {
namespace {

QString keyToLesson(const Scene& scene, const session::Lesson& lesson) {
  const QString signs = "On the board, ? is the mistake and ! a best move. ";
  if (scene.imaginedMoves().size() > 1) return signs + QString::fromStdString(lesson.ending);
  const bool hasMore = scene.position.isOver() && !lesson.continuation.empty();
  return hasMore ? signs + "Go back to the mistake to see how it loses." : signs.trimmed();
}

QString keyToValues(const Rules& rules) {
  return rules.countsLines()
             ? "Final margins in lines, with best play."
             : "With best play: a win or a loss in so many of your moves, or a tie.";
}

}  // namespace

QStringList adviceIn(const Match& match) {
  QStringList sentences;
  const auto& advice = match.hint() ? match.hint() : match.lesson();
  if (!advice) return sentences;
  const Rules& rules = advice->move.position.rules();
  if (match.hint()) sentences << "Hint: play " + nameOfCell(rules, advice->move.cell) + '.';
  for (const std::string& sentence : advice->sentences)
    sentences << QString::fromStdString(sentence);
  return sentences;
}

QStringList captionFor(const Match& match) {
  const Scene scene = match.scene();
  QStringList lines;
  if (session::canNobodyWin(scene.position)) lines << session::kNobodyCanWin;
  lines << adviceIn(match);
  if (scene.lesson) lines << keyToLesson(scene, *scene.lesson);
  if (!scene.values.empty()) lines << keyToValues(scene.position.rules());
  return lines;
}

}  // namespace ttt::gui
