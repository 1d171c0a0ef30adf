#include "search/prover.hpp"

#include "search/bounds.hpp"
#include "search/moves.hpp"

namespace ttt::grid {

bool Prover::answer(const Challenge& challenge, const Stop& stop) {
  constexpr std::uint64_t kNodesBetweenPolls = 1024;
  if (++nodes_ % kNodesBetweenPolls == 0 && stop && stop()) throw Stopped();
  return misere_ ? answerMisere(challenge, stop) : answerNormal(challenge, stop);
}

bool Prover::answerNormal(const Challenge& challenge, const Stop& stop) {
  if (challenge.mover.cells(1) != 0) return true;
  const bool attacks = challenge.moverIsLast();
  if (potentialIsTooLow(challenge.decisive(), attacks)) return !attacks;
  const SmallSet threats = challenge.waiter.cells(1) & challenge.empty;
  if (threats == 0) return tryMoves(challenge, challenge.empty, stop);
  const bool oneThreat = (threats & (threats - 1)) == 0;
  return oneThreat && !answer(Challenge(challenge, threats), stop);
}

bool Prover::answerMisere(const Challenge& challenge, const Stop& stop) {
  if (challenge.decisive().size() == 0) return challenge.moverIsLast();
  const SmallSet safe = challenge.empty & ~challenge.mover.cells(1);
  return safe != 0 && tryMoves(challenge, safe, stop);
}

bool Prover::tryMoves(const Challenge& challenge, SmallSet allowed, const Stop& stop) {
  const bool attacks = challenge.moverIsLast() != misere_;
  const Key key = keys_.keyOf(challenge);
  if (const auto attackerWins = table_.find(key, challenge.plies)) return *attackerWins == attacks;
  bool succeeds = false;
  if (misere_ || !attacks || !Pairing::exists(challenge.mover, challenge.empty)) {
    for (Moves moves(challenge, allowed, misere_); !succeeds && moves.areLeft();) {
      succeeds = !answer(Challenge(challenge, only(moves.takeNext())), stop);
    }
  }
  table_.store(key, challenge.plies, succeeds == attacks);
  return succeeds;
}

}  // namespace ttt::grid
