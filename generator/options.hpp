#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "emit/formats.hpp"
#include "ttt/cli/program.hpp"

// The command line of ttt-gen.
namespace ttt::gen {

enum class Action : std::uint8_t { Print, Write, Check, Statistics };

struct Options {
  Rules rules;
  const Format* format = nullptr;
  Layout layout = Layout::Sorted;
  std::string name;
  Action action = Action::Print;
  std::string path;                ///< For Write and Check.
  std::vector<std::string> notes;  ///< Likely mistakes, for standard error.

  bool asksForBook() const { return rules == Rules::largeCube(); }
};

/// Gives nothing after it has answered --help or --version. Throws cli::UsageError.
std::optional<Options> readOptions(const cli::Arguments& arguments, std::ostream& out);

}  // namespace ttt::gen
