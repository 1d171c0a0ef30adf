#include "mistake.hpp"

#include <array>
#include <bit>

#include "ttt/words.hpp"

namespace ttt::checking {
namespace {

using Kind = Mistake::Kind;

std::string pliesOf(const MoveValue& move) {
  return (move.proof == Proof::Exact ? "" : "at most ") + std::to_string(move.plies);
}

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
          pliesOf(played) + " plies instead of " + pliesOf(best)};
}

// Where the search proves too little, the next move or two may still tell: a side must complete a
// line if it can, and must otherwise block one.
std::optional<Mistake> judgeByThreats(const Position& position, int cell, bool resultOnly) {
  const Cells wins = position.threats(position.sideToMove());
  const Cells forced = wins != 0 ? wins : position.threats(opponentOf(position.sideToMove()));
  const bool losesAnyway = wins == 0 && std::popcount(forced) > 1;
  if ((forced >> cell & 1U) != 0 || losesAnyway) return std::nullopt;
  if (forced == 0 || resultOnly) return Mistake{Kind::Unsettled};
  return Mistake{wins != 0 ? Kind::WinNotTaken : Kind::ThreatIgnored};
}

}  // namespace

std::string nameOf(Kind kind) {
  constexpr std::array kNames{"a win thrown away",    "a tie thrown away", "a slower win",
                              "a faster loss",        "margin lost",       "a winning cell left",
                              "a threat not blocked", "a taken cell",      "a cell off the board",
                              "a move after the end", "no move",           "an unreadable row",
                              "not settled"};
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
  if (session::isProvedWorse(played, best)) return compare(position.rules(), played, best);
  const bool keepsResult = played.value > 0 || (played.isProved() && best.isProved());
  if (keepsResult && resultOnly) return std::nullopt;
  // Plies that are not exact are an upper bound, so the move that seems to end later must be exact.
  const bool isWorse = played.rank() < best.rank();
  const MoveValue& later = isWorse == (played.value > 0) ? played : best;
  if (!keepsResult || (later.proof != Proof::Exact && played.value != 0))
    return judgeByThreats(position, cell, resultOnly);
  return isWorse ? std::optional(compare(position.rules(), played, best)) : std::nullopt;
}

}  // namespace ttt::checking
