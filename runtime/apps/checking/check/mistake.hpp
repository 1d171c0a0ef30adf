#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "ttt/session/engine.hpp"

namespace ttt::checking {

/// Stands for a cell where a file passes.
inline constexpr int kNoMove = std::numeric_limits<int>::min();

/// Why a row's move is not known to be best.
struct Mistake {
  enum class Kind : std::uint8_t {
    WinThrownAway,
    TieThrownAway,
    SlowerWin,
    FasterLoss,
    MarginLost,
    WinNotTaken,
    ThreatIgnored,
    TakenCell,
    OffTheBoard,
    AfterTheEnd,
    NoMove,
    Unreadable,
    Unsettled  ///< Too little is proved to tell, so it does not fail.
  };

  Kind kind;
  std::string detail{};
};

std::string nameOf(Mistake::Kind kind);

/// Nothing for a best move or, with `resultOnly`, for one that keeps the result.
std::optional<Mistake> findMistake(session::Engine& engine, const Position& position, int cell,
                                   bool resultOnly);

}  // namespace ttt::checking
