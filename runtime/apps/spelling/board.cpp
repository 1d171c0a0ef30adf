#include "ttt/spelling/board.hpp"

#include "ttt/cli/rule_options.hpp"

namespace ttt::spelling {

Reading readBoard(const std::string& text, const Rules& rules, bool mayBeCube) {
  const bool isCube = mayBeCube && std::ssize(text) == Rules::cube().cells();
  const Position empty(isCube ? Rules::cube().openedBy(rules.first) : rules);
  if (!isPlainText(text) || std::ssize(text) != empty.rules().cells()) {
    return {.error = "a board is " + counted(rules.cells(), "cell") + ", each X, O or -"};
  }
  const Position position = empty.with(text);
  return {position, position.flaw() == Flaw::None ? "" : cli::whyUnreachable(position)};
}

}  // namespace ttt::spelling
