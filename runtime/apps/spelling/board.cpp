#include "ttt/spelling/board.hpp"

#include "ttt/cli/rule_options.hpp"
#include "ttt/spelling/spelling.hpp"

namespace ttt::spelling {

Reading readBoard(const std::string& text, const Rules& rules, bool mayBeCube) {
  std::string lines = withPlainFrame(text);
  std::erase(lines, '\r');
  lines.erase(lines.find_last_not_of('\n') + 1);
  lines.erase(0, lines.find_first_not_of('\n'));
  if (lines.empty()) return {.error = "0 boards, where one is needed"};

  const Notation notation{rules, mayBeCube};
  const Expected<Spelling> found = spell(lines, notation, After::Anything);
  if (!found) return {.error = found.error().message};
  const Expected<std::string> board = notation.plainBoardOf(found->alone());
  if (!board) return {.error = board.error().message};

  const bool isCube = board->size() != notation.cells();
  const Position position =
      Position(isCube ? Rules::cube().openedBy(rules.first) : rules).with(*board);
  return {position, position.flaw() == Flaw::None ? "" : cli::whyUnreachable(position)};
}

}  // namespace ttt::spelling
