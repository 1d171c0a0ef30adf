#include "search/prover.hpp"

#include "search/bounds.hpp"
#include "search/moves.hpp"

namespace ttt::grid {

bool Prover::answer(const Question& question, const Stop& stop) {
  constexpr std::uint64_t kNodesBetweenPolls = 1024;
  if (++nodes_ % kNodesBetweenPolls == 0 && stop && stop()) throw Stopped();
  return misere_ ? answerMisere(question, stop) : answerNormal(question, stop);
}

bool Prover::answerNormal(const Question& question, const Stop& stop) {
  if (question.mover.cells(1) != 0) return true;
  const bool attacks = question.moverIsLast();
  if (potentialIsTooLow(question.decisive(), attacks)) return !attacks;
  const SmallSet threats = question.waiter.cells(1) & question.empty;
  if (threats == 0) return tryMoves(question, question.empty, stop);
  const bool oneThreat = (threats & (threats - 1)) == 0;
  return oneThreat && !answer(Question(question, threats), stop);
}

bool Prover::answerMisere(const Question& question, const Stop& stop) {
  if (question.decisive().size() == 0) return question.moverIsLast();
  const SmallSet safe = question.empty & ~question.mover.cells(1);
  return safe != 0 && tryMoves(question, safe, stop);
}

bool Prover::tryMoves(const Question& question, SmallSet allowed, const Stop& stop) {
  const bool attacks = question.moverIsLast() != misere_;
  const Key key = keys_.keyOf(question);
  if (const auto attackerWins = table_.find(key, question.plies)) return *attackerWins == attacks;
  bool succeeds = false;
  if (misere_ || !attacks || !Pairing::exists(question.mover, question.empty)) {
    for (Moves moves(question, allowed, misere_); !succeeds && moves.areLeft();) {
      succeeds = !answer(Question(question, only(moves.takeNext())), stop);
    }
  }
  table_.store(key, question.plies, succeeds == attacks);
  return succeeds;
}

}  // namespace ttt::grid
