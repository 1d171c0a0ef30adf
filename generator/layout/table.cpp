#include "layout/table.hpp"

#include <stdexcept>

namespace ttt::gen {

const std::vector<std::pair<std::string, Layout>>& layoutNames() {
  static const std::vector<std::pair<std::string, Layout>> kNames{
      {"sorted", Layout::Sorted}, {"symmetric", Layout::Symmetric}, {"minimal", Layout::Minimal}};
  return kNames;
}

std::string nameOf(Layout layout) { return layoutNames()[static_cast<std::size_t>(layout)].first; }

std::vector<Symmetry> symmetriesOf(Layout layout, const Rules& rules) {
  auto all = Symmetry::allOf(rules);
  return layout == Layout::Symmetric ? all : std::vector{all.front()};
}

Table layOut(const Solution& solution, Layout layout, const Progress& progress) {
  const Rules& rules = solution.rules();
  Table table{rules, layout,
              listPositions(solution, chooseMoves(solution, progress), symmetriesOf(layout, rules)),
              std::nullopt};
  if (layout == Layout::Minimal) table.minimal = deriveMinimalRule(solution, table.list);
  verify(table, solution, progress);
  return table;
}

void verify(const Table& table, const Solution& solution, const Progress& progress) {
  const auto isRight = [&](const Slot& slot) {
    const int move =
        table.minimal ? table.minimal->bestMove(slot.marks) : table.list.bestMove(slot.marks);
    if (!solution.isPlayable(slot)) return move < 0;
    return move >= 0 && (solution.bestMoves(slot) >> move & 1U) != 0;
  };
  for (int ply = 0; ply <= table.rules.cells(); ++ply) {
    if (progress) progress("verifying", ply, table.rules.cells());
    solution.index().forEachBoard(ply, [&](const Slot& slot) {
      if (isRight(slot)) return;
      const Code code = table.list.symmetries.front().codeOfImage(slot.marks);
      throw std::logic_error("the " + nameOf(table.layout) +
                             " layout gives a wrong move for board code " + std::to_string(code));
    });
  }
}

}  // namespace ttt::gen
