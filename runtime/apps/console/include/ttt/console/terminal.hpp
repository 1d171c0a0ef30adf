#pragma once

#include <ostream>
#include <streambuf>

namespace ttt::console {

/// The three streams, and what may be done with them.
struct Terminal {
  std::streambuf& in;
  std::ostream& out;
  std::ostream& err;
  bool colour = false;
  bool errIsTerminal = false;
  bool outIsTerminal = false;
};

}  // namespace ttt::console
