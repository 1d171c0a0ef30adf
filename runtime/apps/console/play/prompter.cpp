#include "prompter.hpp"

namespace ttt::console {

std::string Prompter::ask(std::string_view prompt) {
  using Result = cli::LineReader::Result;
  while (true) {
    out_ << prompt << std::flush;
    const Result result = lines_.next();
    if (result == Result::Line) return std::string(cli::trimmed(lines_.text()));
    out_ << '\n';
    if (result == Result::End) throw Goodbye();
    out_ << "That is no answer: " << cli::kLineTooLong << ".\n" << std::flush;
  }
}

std::string Prompter::askWord(std::string_view prompt) {
  std::string word = cli::lowerCase(ask(prompt));
  if (word == "quit") throw Goodbye();
  return word;
}

std::string Prompter::askName(std::string_view prompt) {
  while (true) {
    const std::string name = cli::printable(ask(prompt), cli::kLongestLine);
    if (!cli::trimmed(name).empty()) return std::string(cli::trimmed(name));
    out_ << "Please enter a name.\n";
  }
}

}  // namespace ttt::console
