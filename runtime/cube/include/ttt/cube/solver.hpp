#pragma once
#include "ttt/detail/hide_macros.hpp"
#include "ttt/detail/need_cpp20.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "ttt/cube/position.hpp"
#include "ttt/random.hpp"
#include "ttt/stop.hpp"

namespace ttt::cube {

/// How a Solver searches. These settings change its speed, and never its answers.
struct SolverOptions {
  /// The most that the table of searched positions takes. It is made when first needed, and is
  /// clamped to 2 to 64 MiB: with less or more, a search only takes longer.
  std::size_t memoryBytes = std::size_t{16} << 20U;
  /// 0 means one for each core, up to 8. More than 8 are used only where each has a core.
  unsigned threads = 0;
};

/// The search is compiled for each of these. All give the same answers, and on one thread they
/// visit the same nodes.
enum class Instructions : std::uint8_t {
  Plain,
  Vectors128,  ///< SSSE3, NEON or WebAssembly's SIMD.
  Avx2
};

/// A std::stop_token, which not every standard library has.
template <class Token>
concept StopToken = requires(const Token& token) {
  token.stop_requested();
};

/// Plays the cube perfectly, by searching when it is asked. Make one call at a time: what it learns
/// speeds up the next. A call that is stopped returns no answer, and the Solver stays usable.
class Solver {
 public:
  /// Uses the widest instructions that this processor runs well, up to `widest`.
  explicit Solver(const SolverOptions& options = {}, Instructions widest = Instructions::Avx2);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// The final margin in lines for the side to move, under best play.
  std::optional<int> margin(const Position& position, const Stop& stop = {});
  std::optional<int> margin(const Position& position, const StopToken auto& token) {
    return margin(position, [&token] { return token.stop_requested(); });
  }

  /// A cell with the best final margin, or nothing on a full board. Among equals it takes the
  /// greatest gain, which gives the opponent the most to get wrong, and then asks `random`.
  std::optional<int> bestMove(const Position& position, Random random = Random(0),
                              const Stop& stop = {});
  std::optional<int> bestMove(const Position& position, Random random,
                              const StopToken auto& token) {
    return bestMove(position, random, [&token] { return token.stop_requested(); });
  }

  /// Positions visited so far. A solved ending of 8 cells counts as one.
  std::uint64_t nodes() const;

  /// The ones that it has chosen for this processor.
  Instructions instructions() const;

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace ttt::cube

#include "ttt/detail/restore_macros.hpp"
