#pragma once

#include <functional>
#include <ostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// What ttt, ttt-gen and ttt-gui all do around their own work: arguments, errors and exit status.
namespace ttt::cli {

inline constexpr int kSuccess = 0;
inline constexpr int kFailure = 1;
inline constexpr int kWrongUsage = 2;

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

using Arguments = std::vector<std::string>;

std::string_view version();

/// Runs `body` with standard output, and turns whatever it throws into a message and a status.
int runProgram(std::string_view name, int argc, char** argv,
               const std::function<int(const Arguments&, std::ostream&)>& body);

}  // namespace ttt::cli
