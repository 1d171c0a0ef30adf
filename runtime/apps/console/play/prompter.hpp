#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "ttt/cli/line_reader.hpp"
#include "ttt/console/terminal.hpp"
#include "ttt/settings.hpp"

namespace ttt::console {

/// The input has ended or the person has quit, which may happen at any prompt.
struct Goodbye : std::exception {};

/// Asks questions, and reads a line for each answer.
class Prompter {
 public:
  explicit Prompter(const Terminal& terminal)
      : lines_(terminal.in), out_(terminal.out), isInteractive_(terminal.isInteractive()) {}

  std::ostream& out() const { return out_; }

  /// The answer, trimmed. Throws Goodbye at the end of input. A person at a terminal is shown the
  /// `usual` answer, if there is one, and gives it by pressing Enter.
  std::string ask(std::string_view prompt, std::string_view usual = {});

  /// The answer in lower case. Also throws Goodbye for `quit`.
  std::string askWord(std::string_view prompt, std::string_view usual = {});

  /// Asks until the answer is one of `choices`.
  template <class Value>
  Value choose(std::string_view prompt, std::string_view usual, const cli::Names<Value>& choices,
               std::string_view refusal) {
    while (true) {
      const std::string answer = askWord(prompt, usual);
      for (const auto& [name, value] : choices) {
        if (answer == name) return value;
      }
      out_ << refusal << '\n';
    }
  }

  /// Asks until the answer is one of `words`, where y is yes and n is no.
  std::string chooseWord(std::string_view prompt, std::string_view usual,
                         const std::vector<std::string>& words);

  /// Asks until the name has something to show.
  std::string askName(std::string_view prompt, std::string_view usual);

 private:
  cli::LineReader lines_;
  std::ostream& out_;
  bool isInteractive_;
};

}  // namespace ttt::console
