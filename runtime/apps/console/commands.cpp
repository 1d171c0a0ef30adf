#include "ttt/console/commands.hpp"

#include <algorithm>

namespace ttt::console {
namespace {

constexpr std::string_view kBoards = R"(
A board is X, O and -, row by row; most other spellings work too. Cells are
numbered from 0. Given no BOARD or FILE, a command reads standard input.
)";

std::string overview(const Subcommands& commands) {
  std::string text =
      "Usage: ttt [COMMAND] [OPTION...]\n"
      "Plays tic-tac-toe on flat boards and in cubes, and answers questions about them.\n\n";
  for (const Subcommand& command : commands) {
    std::string start = "  ttt " + command.name;
    start.resize(16, ' ');
    text += wrapped(start + command.purpose, start.size());
  }
  return text + "\nttt COMMAND --help shows that command's options.\n";
}

std::string helpFor(const Subcommand& command, const Subcommands& commands) {
  const std::string usage = "Usage: ttt " + command.name + " [OPTION...]" +
                            (command.operands.empty() ? "" : ' ' + command.operands) + '\n';
  std::string text = command.name.empty() ? overview(commands)
                                          : usage + wrapped(capitalised(command.purpose) + '.');
  text += '\n' + cli::helpFor(command.syntax.options);
  if (command.operands.starts_with('[')) text += kBoards;
  text += "\nExamples:\n";
  for (const std::string& example : command.examples) text += "  " + example + '\n';
  return text + "\nExit status: 0 success, 1 bad data, failed check or I/O error, 2 wrong usage.\n";
}

}  // namespace

int runCommand(const Subcommands& commands, const cli::Arguments& arguments,
               const Terminal& terminal) {
  const bool isNamed = !arguments.empty() && !arguments[0].starts_with('-');
  const std::string name = isNamed ? arguments[0] : "";
  const auto command = std::ranges::find(commands, name, &Subcommand::name);
  if (command == commands.end()) {
    std::vector<std::string> names;
    for (const Subcommand& each : commands) {
      if (!each.name.empty()) names.push_back(each.name);
    }
    throw cli::UsageError("there is no command " + cli::inQuotes(name) + "; there are " +
                          listed(names, "and"));
  }
  const cli::CommandLine line({arguments.begin() + (isNamed ? 1 : 0), arguments.end()},
                              command->syntax);
  if (line.answerInquiry("ttt", helpFor(*command, commands), terminal.out)) return cli::kSuccess;
  return command->run(line, terminal);
}

}  // namespace ttt::console
