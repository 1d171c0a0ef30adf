#include "prompter.hpp"

namespace ttt::console {

std::string Prompter::ask(std::string_view prompt, std::string_view usual) {
  using Found = cli::LineReader::Found;
  if (!isInteractive_) usual = {};
  std::string question(prompt);
  if (!usual.empty()) question += '[' + std::string(usual) + "] ";
  if (isInteractive_) {
    question = wrapped(question);
    question.pop_back();
  }
  while (true) {
    out_ << question << std::flush;
    const Found found = lines_.next();
    if (found == Found::Line) {
      const std::string_view answer = cli::trimmed(lines_.text());
      return std::string(answer.empty() ? usual : answer);
    }
    out_ << '\n';
    if (found == Found::End) throw Goodbye();
    out_ << "That is no answer: " << cli::kLineTooLong << ".\n" << std::flush;
  }
}

std::string Prompter::askWord(std::string_view prompt, std::string_view usual) {
  std::string word = cli::lowerCase(ask(prompt, usual));
  if (word == "quit") throw Goodbye();
  return word;
}

std::string Prompter::chooseWord(std::string_view prompt, std::string_view usual,
                                 const std::vector<std::string>& words) {
  cli::Names<std::string> choices{{"y", "yes"}, {"n", "no"}};
  for (const std::string& word : words) choices.emplace_back(word, word);
  return choose(prompt, usual, choices, "Please type " + listed(words, "or") + '.');
}

std::string Prompter::askName(std::string_view prompt, std::string_view usual) {
  while (true) {
    const std::string name = cli::printable(ask(prompt, usual), cli::kLongestLine);
    if (!cli::trimmed(name).empty()) return std::string(cli::trimmed(name));
    out_ << "Please enter a name.\n";
  }
}

}  // namespace ttt::console
