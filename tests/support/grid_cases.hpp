#pragma once

#include <string>
#include <vector>

#include "support/files.hpp"
#include "ttt/grid/solver.hpp"

namespace support {

/// A row of grid-values.csv or grid-hard.csv.
struct GridCase {
  ttt::Position position;
  std::string moves;  // As written by spell().
};

inline std::vector<GridCase> readGridCases(const std::string& name) {
  std::vector<GridCase> cases;
  for (const auto& row : readCsv(name)) {
    const ttt::Rules rules{std::stoi(row[0]), std::stoi(row[1]), std::stoi(row[2]),
                           row[3] == "1" ? ttt::Ending::LineLoses : ttt::Ending::LineWins};
    cases.push_back({ttt::Position(rules).with(row[4]), row[5]});
  }
  return cases;
}

/// "value:plies" for each cell, or "." where there is no move.
inline std::string spell(const ttt::Position& position, const std::vector<ttt::MoveValue>& moves) {
  std::string text;
  auto move = moves.begin();
  for (int cell = 0; cell < position.rules().cells(); ++cell) {
    if (cell > 0) text += ' ';
    if (move == moves.end() || move->cell != cell) {
      text += '.';
    } else {
      text += std::to_string(move->value) + ':' + std::to_string(move->plies);
      ++move;
    }
  }
  return text;
}

inline std::string spellValues(ttt::grid::Solver& solver, const ttt::Position& position) {
  return spell(position, solver.valuesOf(position).value_or(std::vector<ttt::MoveValue>()));
}

/// Every rule set of up to `cells` cells that checkLimits is meant to accept.
inline std::vector<ttt::Rules> allGridRules(int cells) {
  std::vector<ttt::Rules> all;
  for (int rows = 1; rows <= cells; ++rows) {
    for (int columns = 1; rows * columns <= cells; ++columns) {
      for (int inARow = 1; inARow <= rows || inARow <= columns; ++inARow) {
        all.push_back({rows, columns, inARow});
        if (rows * columns <= 16) all.push_back({rows, columns, inARow, ttt::Ending::LineLoses});
      }
    }
  }
  return all;
}

}  // namespace support
