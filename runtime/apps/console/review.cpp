#include "ttt/console/review.hpp"

#include <algorithm>

#include "play/prompter.hpp"
#include "ttt/console/thinking_sign.hpp"
#include "ttt/games.hpp"
#include "ttt/session/wording.hpp"
#include "ttt/words.hpp"

namespace ttt::console {
namespace {

// Writes whole paragraphs, and waits for a person before one would push others off the screen.
class Pager {
 public:
  explicit Pager(const Terminal& terminal) : terminal_(terminal) {}

  /// Returns false if the person wants no more.
  bool write(const std::string& text) {
    constexpr std::ptrdiff_t kRowsAboveThePrompt = 23;
    const std::ptrdiff_t rows = std::count(text.begin(), text.end(), '\n');
    if (terminal_.isInteractive() && rowsUsed_ > 0 && rowsUsed_ + rows > kRowsAboveThePrompt) {
      if (!wantsMore()) return false;
      rowsUsed_ = 0;
    }
    terminal_.out << text;
    rowsUsed_ += rows;
    return true;
  }

 private:
  bool wantsMore() const try {
    return Prompter(terminal_).askWord("Press Enter for more, or type stop: ") != "stop";
  } catch (const Goodbye&) {
    return false;
  }

  const Terminal& terminal_;
  std::ptrdiff_t rowsUsed_ = 0;
};

}  // namespace

void writeReview(const Terminal& terminal, session::Engine& engine, const session::Session& game,
                 CellNaming naming, const session::SideNames& sides) {
  const Position& last = game.lastPosition();
  const session::Reviewer reviewer(
      engine, [&](int cell) { return nameOfCell(last.rules(), cell, naming); }, sides);
  Pager pager(terminal);
  bool hasLessons = false;
  std::size_t unjudged = 0;
  for (std::size_t index = 0; index < game.moves().size(); ++index) {
    const session::Move& move = game.moves()[index];
    const auto lesson = think(terminal, engine, [&]() -> std::optional<session::Lesson> {
      unjudged += reviewer.canJudge(move) ? 0 : 1;
      if (!reviewer.mayBeMistake(move)) return std::nullopt;
      if (!games::isExact(last.rules())) return reviewer.lessonOf(game.moves(), index);
      const auto best = session::bestOf(engine.valuesOf(move.position));
      return reviewer.lessonOf(game.moves(), index, session::cellsOf(best));
    });
    if (!lesson) continue;
    hasLessons = true;
    const std::string key = lesson->continuation.empty() ? "" : keyToNumberedMarks(*lesson, sides);
    std::string page = drawBoard(Diagram(*lesson), naming, terminal) + '\n';
    page.append(wrapped(lesson->text())).append(key) += '\n';
    if (!pager.write(page)) return;
  }
  std::string ending = hasLessons ? "" : "No move changed the result.\n";
  if (unjudged > 0)
    ending = "For " + counted(unjudged, "move") + ", it is not known whether the result changed.\n";
  const std::string outlook = think(terminal, engine, [&] {
    return last.isOver() ? "" : session::outcomeOf(last.rules(), engine.bestValue(last));
  });
  pager.write(ending + headlineOf(last, outlook, sides) + '\n');
}

std::string keyToNumberedMarks(const session::Lesson& lesson, const session::SideNames& sides) {
  const Position& position = lesson.move.position;
  const std::size_t loser = position.sideToMove() == Mark::X ? 0 : 1;
  if (!games::isExact(position.rules()))
    return wrapped("The numbered marks show how " + sides.at(1 - loser) + " forces the win.");
  return wrapped("The numbered marks show best play by both, until " +
                 (position.rules().isMisere() ? sides.at(loser) + " has to complete a line."
                                              : sides.at(1 - loser) + " wins."));
}

}  // namespace ttt::console
