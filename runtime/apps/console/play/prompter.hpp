#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "ttt/cli/line_reader.hpp"
#include "ttt/console/terminal.hpp"
#include "ttt/settings.hpp"

namespace ttt::console {

/// The input has ended or the person has quit, which may happen at any prompt.
struct Goodbye : std::exception {};

class Prompter {
 public:
  explicit Prompter(const Terminal& terminal) : lines_(terminal.in), out_(terminal.out) {}

  /// The answer, trimmed. Throws Goodbye at the end of input.
  std::string ask(std::string_view prompt);

  /// The answer in lower case. Also throws Goodbye for `quit`.
  std::string askWord(std::string_view prompt);

  /// Asks until the answer is one of `choices`.
  template <class Value>
  Value choose(std::string_view prompt, const cli::Names<Value>& choices,
               std::string_view refusal) {
    while (true) {
      const std::string answer = askWord(prompt);
      for (const auto& [name, value] : choices) {
        if (answer == name) return value;
      }
      out_ << refusal << '\n';
    }
  }

  /// Asks until the name has something to show.
  std::string askName(std::string_view prompt);

 private:
  cli::LineReader lines_;
  std::ostream& out_;
};

}  // namespace ttt::console
