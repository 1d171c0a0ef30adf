#include "search/runs.hpp"

#include <algorithm>
#include <utility>

namespace ttt::threats {
namespace {

constexpr int kVisitedBits = 14;

// Whether a line lacks two cells at most, and the other side has neither.
bool isOpenPair(Cells missing, Cells others) {
  return (withoutFirst(withoutFirst(missing)) | (missing & others)) == 0;
}

// The cells of the mover's pairs.
Cells cellsOfPairs(const std::vector<Cells>& lines, const Board& board) {
  Cells cells = 0;
  for (const Cells line : lines) {
    const Cells missing = line & ~board.mover;
    cells |= isOpenPair(missing, board.waiter) ? missing : 0;
  }
  return cells;
}

// Writes the mover's pairs from `end` on. It has no branch, as no processor could predict one.
Cells* addPairs(const std::vector<Cells>& lines, const Board& board, Cells* end) {
  const Cells mover = board.mover;
  const Cells waiter = board.waiter;
  for (const Cells line : lines) {
    const Cells missing = line & ~mover;
    *end = missing;
    end += isOpenPair(missing, waiter) ? 1 : 0;
  }
  return end;
}

}  // namespace

// The attacker is to move, and cannot complete a line yet. A pair is the two cells that one of its
// open lines lacks. Taking either is a threat, which the defender must block with the other.
struct RunSearch::Step {
  Board board;
  Cells allowed;  // If the defender threatens too, the attacker's threat must also be the block.
  Cells* pairs;
  Cells* newPairs;  // From here on, the last threat made them.
  Cells* end;
  int moves;  // Made so far.
  int asides;
};

RunSearch::RunSearch(const Lines& lines, Effort& effort)
    : lines_(lines),
      effort_(effort),
      pairs_((lines.all().size() + 1) * kLongestRun),
      visited_(1U << kVisitedBits) {}

std::optional<Run> RunSearch::find(const Board& board, Reach reach) {
  effort_.spend(lines_.all().size() / 12);
  Cells* const pairs = pairs_.data();
  Cells* const end = addPairs(lines_.all(), board, pairs);
  if (const Cells* win = std::find_if(pairs, end, atMostOne); win != end) {
    return Run{1, {static_cast<std::uint8_t>(firstOf(*win))}};
  }
  if (reach.moves < 2 || end == pairs) return std::nullopt;
  const Cells allowed = safeCells(lines_.all(), board);
  mostMoves_ = reach.moves;
  lastNode_ = effort_.nodes() + reach.nodes;
  // Few asides first, so that a run is not buried among unrelated threats.
  for (int asides = 0;; asides = std::max(1, 2 * asides)) {
    ++searches_;
    lacksAsides_ = false;
    if (extend({board, allowed, pairs, pairs, end, 0, asides})) return run_;
    if (!lacksAsides_ || asides >= reach.asides) return std::nullopt;
  }
}

std::optional<Run> RunSearch::findShortest(const Board& board, Reach reach) {
  std::optional<Run> shortest = find(board, reach);
  while (shortest && shortest->moves > 2) {
    const std::optional<Run> shorter = find(board, {shortest->moves - 1});
    if (!shorter) break;
    shortest = shorter;
  }
  return shortest;
}

bool RunSearch::extend(const Step& step) {
  effort_.spend(1);
  Cells once = 0;
  Cells twice = 0;
  for (const Cells pair : std::span(step.pairs, step.end)) {
    twice |= once & pair;
    once |= pair;
  }
  if (findFork(step, twice & step.allowed)) return true;
  if (step.moves + 3 > mostMoves_ || effort_.nodes() > lastNode_) return false;
  const bool isFree = step.allowed == step.board.empty;  // A block is never an aside.
  for (const Cells* pair = step.end; pair-- != step.pairs;) {
    const int asides = step.asides - (isFree && pair < step.newPairs ? 1 : 0);
    if (asides < 0) {
      lacksAsides_ = true;
      break;
    }
    for (const int cell : Members(*pair & step.allowed)) {
      if (tryThreat(step, only(cell), *pair ^ only(cell), asides)) return true;
    }
  }
  return false;
}

bool RunSearch::tryThreat(const Step& step, Cells cell, Cells block, int asides) {
  const Cells both = cell | block;
  const Board board{step.board.mover | cell, step.board.waiter | block, step.board.empty ^ both};
  if (!isNew(board)) return false;
  const Cells allowed = safeCells(lines_.through(firstOf(block)), board);
  if (allowed == 0) return false;
  Cells* newPairs = step.end;
  for (const Cells pair : std::span(step.pairs, step.end)) {
    *newPairs = pair;
    newPairs += (pair & both) == 0 ? 1 : 0;
  }
  Cells* const end = addPairs(lines_.through(firstOf(cell)), board, newPairs);
  if (!extend({board, allowed, step.end, newPairs, end, step.moves + 1, asides})) return false;
  run_.cells[2 * step.moves] = static_cast<std::uint8_t>(firstOf(cell));
  run_.cells[2 * step.moves + 1] = static_cast<std::uint8_t>(firstOf(block));
  return true;
}

// If it is not, the same threats in another order have failed. Only a hash is kept, so at worst a
// run is missed, one time in 2^50. Earlier searches have no say in its slot, and so none in the
// cost.
bool RunSearch::isNew(const Board& board) {
  std::uint64_t hash = board.mover * 0x9E3779B97F4A7C15U;
  hash = (hash ^ hash >> 32U ^ board.waiter) * 0xBF58476D1CE4E5B9U;
  return std::exchange(visited_[hash >> (64 - kVisitedBits)], hash + searches_) != hash + searches_;
}

// A cell of two pairs is a fork, unless they are the same pair, from lines that overlap.
bool RunSearch::findFork(const Step& step, Cells candidates) {
  for (const int cell : Members(candidates)) {
    Cells wins = 0;
    for (const Cells pair : std::span(step.pairs, step.end)) {
      if ((pair & only(cell)) != 0) wins |= pair ^ only(cell);
    }
    if (atMostOne(wins)) continue;
    int ply = 2 * step.moves;
    for (const int next : {cell, firstOf(wins), firstOf(withoutFirst(wins))}) {
      run_.cells[ply++] = static_cast<std::uint8_t>(next);
    }
    run_.moves = step.moves + 2;
    return true;
  }
  return false;
}

// The zone of a run: where one more mark of the defender's could spoil it. The mark must take a
// cell of the run, or let the defender complete a line when it should have had to block.
Cells RunSearch::zoneOf(Board board, const Run& run) const {
  Cells zone = 0;
  for (int ply = 0; ply < run.plies(); ++ply) {
    zone |= only(run.cells[ply]);
    board = board.after(run.cells[ply]);
    if (ply % 2 == 1 || ply + 1 == run.plies()) continue;
    zone |= cellsOfPairs(ply == 0 ? lines_.all() : lines_.through(run.cells[ply - 1]), board);
  }
  return zone;
}

// A mark never harms its owner. So a run that works after one reply would work after a pass, and
// after every reply outside its zone.
std::optional<Defences> RunSearch::defences(const Board& board, Reach reach) {
  const std::optional<Run> threatened = find(board.afterPass(), reach);
  if (!threatened || winningCells(lines_.all(), board) != 0) return std::nullopt;
  Defences found{0, threatened->moves};
  for (Cells untried = zoneOf(board.afterPass(), *threatened); untried != 0;) {
    const int cell = firstOf(untried);
    untried ^= only(cell);
    if (const std::optional<Run> run = find(board.after(cell), reach)) {
      const Cells zone = zoneOf(board.after(cell), *run);
      untried &= zone;
      found.cells &= zone;
      found.longestRun = std::max(found.longestRun, run->moves);
    } else {
      found.cells |= only(cell);
    }
  }
  return found;
}

}  // namespace ttt::threats
