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
  bool inIsPiped = false;  ///< The answers come from a pipe or a file.

  /// Whether a person reads the questions and types the answers. Only a person is given
  /// defaults, and output that is cut to the size of the screen.
  bool isInteractive() const { return outIsTerminal && !inIsPiped; }
};

}  // namespace ttt::console
