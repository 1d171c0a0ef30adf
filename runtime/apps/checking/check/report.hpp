#pragma once

#include <map>
#include <ostream>

#include "mistake.hpp"
#include "policy.hpp"
#include "ttt/reader/board_reader.hpp"

namespace ttt::checking {

/// What a whole file comes to.
struct Summary {
  std::size_t rows = 0;
  std::map<Mistake::Kind, std::size_t> mistakes;
  std::size_t answered = 0;

  /// Known only where the game is small enough to go through.
  std::optional<std::size_t> playable;
  std::map<Mark, Verdict> verdicts;

  std::size_t best() const;
  std::size_t count(Mistake::Kind kind) const {
    return mistakes.contains(kind) ? mistakes.at(kind) : 0;
  }
};

/// Writes what `ttt check` finds, for people or as JSON Lines.
struct Report {
  std::ostream& out;
  bool isJson = false;
  int firstCell = 0;  ///< The number that the file gives to cell 0.
  bool hasRows = false;

  void writeRow(const reader::Reading& row, const Mistake& mistake, const std::vector<int>& best);
  void writeSummary(const Summary& summary) const;
};

}  // namespace ttt::checking
