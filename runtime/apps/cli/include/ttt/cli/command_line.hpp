#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ttt/cli/program.hpp"
#include "ttt/cli/text.hpp"

// Reads a command line with Boost.Program_options, and writes the help for its options.
namespace ttt::cli {

template <class Value>
using Names = std::vector<std::pair<std::string, Value>>;

struct Option {
  std::string name;
  /// How the help writes it. A switch has none, and a BOARD may start with --.
  std::string value{};
  std::string help{};
};

using Options = std::vector<Option>;

Options operator+(Options options, const Options& more);

/// A line or more for each option, within 80 columns.
std::string helpFor(const Options& options);

struct Syntax {
  Options options;  ///< Besides --help and --version.
  std::size_t mostOperands = 0;
  bool operandsAreBoards = false;
};

/// A command line read strictly: no abbreviations, stray words or repeats. Throws UsageError.
class CommandLine {
 public:
  CommandLine(const Arguments& arguments, const Syntax& syntax);

  bool has(const std::string& option) const { return values_.contains(option); }
  std::optional<std::string> value(const std::string& option) const;
  const std::vector<std::string>& operands() const { return operands_; }

  /// Writes the answer to --help or --version, if one was asked for.
  bool answerInquiry(std::string_view program, std::string_view help, std::ostream& out) const;

  template <class Value>
  std::optional<Value> choice(const std::string& option, const Names<Value>& choices) const {
    const auto given = value(option);
    if (!given) return std::nullopt;
    std::vector<std::string> names;
    for (const auto& [name, meaning] : choices) {
      if (name == lowerCase(*given)) return meaning;
      names.push_back(name);
    }
    throw UsageError("--" + option + " takes " + listed(names, "or") + ", not " + inQuotes(*given));
  }

  template <class Integer>
  std::optional<Integer> number(const std::string& option, Integer least, Integer most) const {
    const auto given = value(option);
    if (!given) return std::nullopt;
    const auto parsed = parseNumber<Integer>(*given);
    if (parsed && *parsed >= least && *parsed <= most) return parsed;
    throw UsageError("--" + option + " takes a whole number from " + std::to_string(least) +
                     " to " + std::to_string(most) + ", not " + inQuotes(*given));
  }

 private:
  std::map<std::string, std::string> values_;
  std::vector<std::string> operands_;
};

}  // namespace ttt::cli
