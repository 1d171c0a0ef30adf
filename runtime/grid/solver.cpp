#include "ttt/grid/solver.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <string>
#include <utility>

#include "search/prover.hpp"

namespace ttt::grid {
namespace {

// How much the move improves the mover's expected lead in lines, if a coin filled each empty cell.
// In misere, the lead is in lines avoided.
std::int64_t gainOf(const Position& position, int cell) {
  std::int64_t gain = 0;
  for (const Cells line : position.allLines()) {
    if ((line >> cell & 1U) == 0) continue;
    const std::int64_t chance = OpenLine(line, std::popcount(line & position.empty())).chance();
    if ((line & position.waiter()) == 0) gain += chance;
    if ((line & position.mover()) == 0) gain += chance;
  }
  return position.rules().isMisere() ? -gain : gain;
}

}  // namespace

void checkLimits(const Rules& rules) {
  if (rules.hasLayers() || rules.countsLines()) {
    throw std::invalid_argument("the grid search is for flat boards on which a line ends the game");
  }
  if (rules.isMisere() && std::int64_t{rules.rows} * rules.columns > kMostMisereCells) {
    throw std::invalid_argument("a board of " + rules.shape() + " is outside the limit of " +
                                std::to_string(kMostMisereCells) + " cells for misere");
  }
  rules.validate(kMostCells);
}

class Solver::Search {
 public:
  explicit Search(const Rules& rules) : rules_(rules) { checkLimits(rules); }

  std::optional<std::vector<MoveValue>> valuesOf(const Position& position,
                                                 const std::vector<int>& cells, const Stop& stop) {
    position.checkIsOf(rules_);
    for (const int cell : cells) position.checkLegal(cell);
    if (stop && stop()) return std::nullopt;
    std::vector<MoveValue> values;
    values.reserve(cells.size());
    try {
      for (const int cell : cells) values.push_back(valueOf(position, cell, stop));
    } catch (const Stopped&) {
      return std::nullopt;
    }
    return values;
  }

  std::uint64_t nodes() const { return prover_ ? prover_->nodes() : 0; }

 private:
  // Asks of each side whether it wins at all, and only of a winner how soon.
  MoveValue valueOf(const Position& position, int cell, const Stop& stop) {
    const Position next = position.after(cell);
    const int lineValue = rules_.isMisere() ? -1 : 1;
    if (next.isOver()) return {cell, next.winner() == Mark::Empty ? 0 : lineValue, 1};
    const int emptyCount = std::popcount(next.empty());
    for (const int most : {emptyCount, emptyCount - 1}) {
      if (!attackerWins(next, most, stop)) continue;
      int plies = 2 - most % 2;
      while (plies < most && !attackerWins(next, plies, stop)) plies += 2;
      return {cell, plies % 2 == 0 ? lineValue : -lineValue, plies + 1};
    }
    return {cell, 0, emptyCount + 1};
  }

  bool attackerWins(const Position& position, int plies, const Stop& stop) {
    if (!prover_) prover_.emplace(rules_);
    const Challenge challenge(position, plies);
    return prover_->answer(challenge, stop) == (challenge.moverIsLast() != rules_.isMisere());
  }

  Rules rules_;
  std::optional<Prover> prover_;
};

Solver::Solver(const Rules& rules) : search_(std::make_unique<Search>(rules)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

std::optional<MoveValue> Solver::valueOf(const Position& position, int cell, const Stop& stop) {
  const auto values = search_->valuesOf(position, {cell}, stop);
  if (!values) return std::nullopt;
  return values->front();
}

std::optional<std::vector<MoveValue>> Solver::valuesOf(const Position& position, const Stop& stop) {
  return search_->valuesOf(position, position.legalMoves(), stop);
}

std::optional<int> Solver::bestMove(const Position& position, Random random, const Stop& stop) {
  auto values = valuesOf(position, stop);
  if (!values || values->empty()) return std::nullopt;
  random.shuffle(*values);
  const auto merit = [&](const MoveValue& move) {
    return std::pair(move.rank(), gainOf(position, move.cell));
  };
  const auto isWorse = [&](const MoveValue& a, const MoveValue& b) { return merit(a) < merit(b); };
  return std::max_element(values->begin(), values->end(), isWorse)->cell;
}

std::uint64_t Solver::nodes() const { return search_->nodes(); }

}  // namespace ttt::grid
