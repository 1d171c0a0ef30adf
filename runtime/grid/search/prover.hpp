#pragma once

#include <cstdint>

#include "search/challenge.hpp"
#include "search/keys.hpp"
#include "search/transposition_table.hpp"

namespace ttt::grid {

/// Thrown through the search when it is told to stop, so that no unfinished answer is stored.
struct Stopped {};

/// Answers challenges by a depth-first search.
class Prover {
 public:
  explicit Prover(const Rules& rules)
      : misere_(rules.isMisere()), keys_(rules), table_(rules.cells()) {}

  /// Whether the mover gets its way.
  bool answer(const Challenge& challenge, const Stop& stop);

  std::uint64_t nodes() const { return nodes_; }

 private:
  bool answerNormal(const Challenge& challenge, const Stop& stop);
  bool answerMisere(const Challenge& challenge, const Stop& stop);
  bool tryMoves(const Challenge& challenge, SmallSet allowed, const Stop& stop);

  bool misere_;
  KeyMaker keys_;
  TranspositionTable table_;
  std::uint64_t nodes_ = 0;
};

}  // namespace ttt::grid
