#pragma once

#include <sstream>
#include <string>

#include "oracle/naive_grid.hpp"
#include "support/shell.hpp"
#include "ttt/programs/commands.hpp"

namespace support {

/// Runs `ttt` in this process.
inline Result runTtt(const ttt::cli::Arguments& arguments, const std::string& input = "",
                     bool onTerminal = false) {
  std::stringbuf in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int status =
      ttt::console::runCommand(ttt::programs::commands(), arguments,
                               {.in = in, .out = out, .err = err, .outIsTerminal = onTerminal});
  return {status, out.str(), err.str()};
}

inline ttt::cli::Arguments withRules(ttt::cli::Arguments arguments,
                                     const oracle::GridRules& rules) {
  arguments.insert(arguments.end(),
                   {"--rows", std::to_string(rules.rows), "--columns",
                    std::to_string(rules.columns), "--in-a-row", std::to_string(rules.inARow)});
  if (rules.misere) arguments.emplace_back("--misere");
  return arguments;
}

}  // namespace support
