#include "mistake.hpp"

#include <array>

#include "ttt/words.hpp"

namespace ttt::checking {
namespace {

using Kind = Mistake::Kind;

Mistake compare(const Rules& rules, const MoveValue& played, const MoveValue& best) {
  const Kind thrownAway = best.value > 0 ? Kind::WinThrownAway : Kind::TieThrownAway;
  const bool keepsResult = played.result() == best.result();
  if (rules.countsLines()) {
    return {keepsResult ? Kind::MarginLost : thrownAway,
            counted(best.value - played.value, "line") + " of margin, from " +
                signedText(best.value) + " to " + signedText(played.value)};
  }
  if (!keepsResult) return {thrownAway, played.value == 0 ? "now a tie" : "now a loss"};
  return {best.value > 0 ? Kind::SlowerWin : Kind::FasterLoss,
          std::to_string(played.plies) + " plies instead of " + std::to_string(best.plies)};
}

}  // namespace

std::string nameOf(Kind kind) {
  constexpr std::array kNames{"a win thrown away",    "a tie thrown away",    "a slower win",
                              "a faster loss",        "margin lost",          "a taken cell",
                              "a cell off the board", "a move after the end", "no move",
                              "an unreadable row"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::optional<Mistake> findMistake(session::Engine& engine, const Position& position, int cell,
                                   bool resultOnly) {
  if (position.isOver() && cell == kNoMove) return std::nullopt;
  if (position.isOver()) return Mistake{Kind::AfterTheEnd};
  if (cell == kNoMove) return Mistake{Kind::NoMove};
  if (cell < 0 || cell >= position.rules().cells()) return Mistake{Kind::OffTheBoard};
  if (!position.isLegal(cell)) return Mistake{Kind::TakenCell};
  const MoveValue played = engine.valueOf(position, cell);
  const MoveValue best = engine.bestValue(position);
  if (resultOnly ? played.result() == best.result() : played.rank() == best.rank())
    return std::nullopt;
  return compare(position.rules(), played, best);
}

}  // namespace ttt::checking
