#include "prompter.hpp"

namespace ttt::console {

std::string Prompter::ask(std::string_view prompt, std::string_view usual) {
  using Result = cli::LineReader::Result;
  if (!isInteractive_) usual = {};
  while (true) {
    out_ << prompt;
    if (!usual.empty()) out_ << '[' << usual << "] ";
    out_.flush();
    const Result result = lines_.next();
    if (result == Result::Line) {
      const std::string_view answer = cli::trimmed(lines_.text());
      return std::string(answer.empty() ? usual : answer);
    }
    out_ << '\n';
    if (result == Result::End) throw Goodbye();
    out_ << "That is no answer: " << cli::kLineTooLong << ".\n" << std::flush;
  }
}

std::string Prompter::askWord(std::string_view prompt, std::string_view usual) {
  std::string word = cli::lowerCase(ask(prompt, usual));
  if (word == "quit") throw Goodbye();
  return word;
}

std::string Prompter::askName(std::string_view prompt, std::string_view usual) {
  while (true) {
    const std::string name = cli::printable(ask(prompt, usual), cli::kLongestLine);
    if (!cli::trimmed(name).empty()) return std::string(cli::trimmed(name));
    out_ << "Please enter a name.\n";
  }
}

}  // namespace ttt::console
