#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "layout/minimal_rule.hpp"
#include "layout/position_list.hpp"

namespace ttt::gen {

enum class Layout : std::uint8_t { Sorted, Symmetric, Minimal };

const std::vector<std::pair<std::string, Layout>>& layoutNames();
std::string nameOf(Layout layout);

/// The rotations and reflections under which a layout stores a position only once.
std::vector<Symmetry> symmetriesOf(Layout layout, const Rules& rules);

/// The best moves of a solved game, arranged as the generated file will hold them.
struct Table {
  Rules rules;
  Layout layout = Layout::Sorted;
  PositionList list;
  std::optional<MinimalRule> minimal;  ///< Replaces the list in the minimal layout.
};

/// Lays the solution out, and verifies the result.
Table layOut(const Solution& solution, Layout layout, const Progress& progress = {});

/// Throws std::logic_error unless the table gives a best move in every playable position, and none
/// in any finished or unreachable one.
void verify(const Table& table, const Solution& solution, const Progress& progress = {});

}  // namespace ttt::gen
