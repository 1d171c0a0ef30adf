#include "ttt/cube/solver.hpp"

#include <algorithm>
#include <functional>
#include <system_error>
#include <thread>
#include <vector>

#include "search/claim.hpp"
#include "ttt/cube/bounds.hpp"

namespace ttt::cube {
namespace {

constexpr unsigned kMostThreads = 8;
constexpr int kFewestEmptyForThreads = 18;  // Below this a proof ends before a thread starts.
constexpr std::size_t kLeastMemory = std::size_t{2} << 20U;
constexpr std::size_t kMostMemory = std::size_t{64} << 20U;

unsigned usefulThreads(unsigned wanted) {
  const unsigned cores = std::thread::hardware_concurrency();
  return wanted == 0 ? std::clamp(cores, 1U, kMostThreads)
                     : std::min(wanted, std::max(cores, kMostThreads));
}

Instructions usefulInstructions(Instructions widest) {
  if (widest == Instructions::Avx2 && runsAvx2Well()) return Instructions::Avx2;
  return widest != Instructions::Plain && runsVectors() ? Instructions::Vectors128
                                                        : Instructions::Plain;
}

Prove proverFor(Instructions instructions) {
  return std::array{provePortably, proveWithVectors,
                    proveWithAvx2}[static_cast<std::size_t>(instructions)];
}

// Threads that work on a proof beside the calling one, and end with it however that leaves.
class Helpers {
 public:
  Helpers(Claim& claim, Prove prove, unsigned count) : claim_(claim) {
    threads_.reserve(count);
    try {
      while (threads_.size() < count) threads_.emplace_back(prove, std::ref(claim), Stop());
    } catch (const std::system_error&) {
      return;  // The system allows no more.
    }
  }
  Helpers(const Helpers&) = delete;
  Helpers& operator=(const Helpers&) = delete;
  ~Helpers() {
    claim_.over = true;
    for (std::thread& thread : threads_) thread.join();
  }

 private:
  Claim& claim_;
  std::vector<std::thread> threads_;
};

// A Stop that stays true once it has been, as a proof that was cut short means nothing.
Stop latched(const Stop& stop) {
  return [&stop, hasStopped = false]() mutable {
    hasStopped = hasStopped || (stop && stop());
    return hasStopped;
  };
}

}  // namespace

// Answers one kind of question, on which everything else is built: can the mover reach a margin?
// The answer is a fact of the game, so threads and the table's contents cannot change a move.
class Solver::Search {
 public:
  Search(const SolverOptions& options, Instructions widest)
      : table_(std::clamp(options.memoryBytes, kLeastMemory, kMostMemory)),
        threads_(usefulThreads(options.threads)),
        instructions_(usefulInstructions(widest)) {}

  void begin(const Position& position) {
    if (position.emptyCount() >= kFewestEmptyInTable) table_.beginSearch();
  }

  /// The answer means nothing once `stop` holds.
  bool reaches(const Position& position, int target, const Stop& stop) {
    if (stop()) return false;
    Claim claim{position, target, table_};
    {
      const bool isLong = position.emptyCount() >= kFewestEmptyForThreads;
      const Prove prove = proverFor(instructions_);
      const Helpers helpers(claim, prove, isLong ? threads_ - 1 : 0);
      prove(claim, stop);
    }
    nodes_ += claim.nodes;
    return claim.reached;
  }

  std::uint64_t nodes() const { return nodes_; }
  Instructions instructions() const { return instructions_; }

 private:
  TranspositionTable table_;
  unsigned threads_;
  Instructions instructions_;
  std::uint64_t nodes_ = 0;
};

namespace {

// The highest target for which `reaches` holds. It walks from a guess, because the two proofs on
// either side of the answer cost far more than all others together.
template <class Reaches>
int highestTarget(const Position& position, const Stop& stop, Reaches reaches) {
  int target = potential(position) / kQuarters;
  if (reaches(target)) {
    while (!stop() && reaches(target + 1)) ++target;
    return target;
  }
  while (!stop() && !reaches(target - 1)) --target;
  return target - 1;
}

}  // namespace

Solver::Solver(const SolverOptions& options, Instructions widest)
    : search_(std::make_unique<Search>(options, widest)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

std::optional<int> Solver::margin(const Position& position, const Stop& stop) {
  const Stop isStopped = latched(stop);
  search_->begin(position);
  const int best = highestTarget(position, isStopped, [&](int target) {
    return search_->reaches(position, target, isStopped);
  });
  return isStopped() ? std::nullopt : std::optional(best);
}

std::optional<int> Solver::bestMove(const Position& position, Random random, const Stop& stop) {
  if (position.isFull()) return std::nullopt;
  const Stop isStopped = latched(stop);
  std::vector<int> moves = cellsIn(position.empty());
  random.shuffle(moves);
  std::array<int, kCells> gains{};
  for (const int cell : moves) gains[cell] = gain(position, cell);
  std::stable_sort(moves.begin(), moves.end(), [&](int a, int b) { return gains[a] > gains[b]; });

  search_->begin(position);
  auto best = moves.begin();  // Moves before it have failed a target that it has reached.
  highestTarget(position, isStopped, [&](int target) {
    const auto first = std::find_if(best, moves.end(), [&](int cell) {
      return !search_->reaches(position.after(cell), 1 - target, isStopped);
    });
    if (first != moves.end()) best = first;
    return first != moves.end();
  });
  return isStopped() ? std::nullopt : std::optional(*best);
}

std::uint64_t Solver::nodes() const { return search_->nodes(); }
Instructions Solver::instructions() const { return search_->instructions(); }

}  // namespace ttt::cube
