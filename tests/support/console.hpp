#pragma once

#include <sstream>
#include <string>

#include "support/shell.hpp"
#include "ttt/console/commands.hpp"

namespace support {

/// Runs `ttt` in this process.
inline Result runTtt(const ttt::cli::Arguments& arguments, const std::string& input = "") {
  std::stringbuf in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int status = ttt::console::runCommand(arguments, {in, out, err});
  return {status, out.str(), err.str()};
}

}  // namespace support
