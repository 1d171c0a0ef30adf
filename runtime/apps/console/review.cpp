#include "ttt/console/review.hpp"

#include "ttt/console/thinking_sign.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::console {

void writeReview(const Terminal& terminal, session::Engine& engine, const session::Session& game,
                 Notation notation, const session::SideNames& sides) {
  const Position& last = game.lastPosition();
  const session::Reviewer reviewer(
      engine, [&](int cell) { return nameOfCell(last.rules(), cell, notation); }, sides);
  bool hasMistakes = false;
  for (std::size_t index = 0; index < game.moves().size(); ++index) {
    const session::Move& move = game.moves()[index];
    const auto lesson = think(terminal, engine, [&]() -> std::optional<session::Lesson> {
      if (!reviewer.isMistake(move)) return std::nullopt;
      const auto best = session::bestOf(engine.valuesOf(move.position));
      return reviewer.lessonOf(game.moves(), index, session::cellsOf(best));
    });
    if (!lesson) continue;
    hasMistakes = true;
    terminal.out << drawBoard(Picture(*lesson), notation, terminal) << '\n'
                 << wrapped(lesson->text())
                 << (lesson->continuation.empty() ? "" : keyToNumberedMarks(*lesson, sides))
                 << '\n';
  }
  if (!hasMistakes) terminal.out << "No move changed the result.\n";
  const std::string outlook = think(terminal, engine, [&] {
    return last.isOver() ? "" : session::outcomeOf(last.rules(), engine.bestValue(last));
  });
  terminal.out << headlineOf(last, outlook, sides) << '\n';
}

std::string keyToNumberedMarks(const session::Lesson& lesson, const session::SideNames& sides) {
  const Position& position = lesson.move.position;
  const std::size_t loser = position.sideToMove() == Mark::X ? 0 : 1;
  return wrapped("The numbered marks show best play by both, until " +
                 (position.rules().isMisere() ? sides.at(loser) + " has to complete a line."
                                              : sides.at(1 - loser) + " wins."));
}

}  // namespace ttt::console
