#pragma once

#include <cstdlib>
#include <iostream>
#include <string>

#include "support/checks.hpp"
#include "support/shell.hpp"

/// Lets a case or a suite run only where these programs, or absolute paths, exist. With TTT_NO_SKIP
/// set it runs anyway.
inline auto needs(const std::string& tools) {
  return boost::unit_test::precondition([tools](boost::unit_test::test_unit_id) {
    const char* noSkip = std::getenv("TTT_NO_SKIP");
    const std::string missing = support::Shell().output("for tool in " + tools + R"(; do
      [[ -e $tool ]] || command -v $tool >/dev/null || echo $tool
    done)");
    if (missing.empty() || (noSkip != nullptr && *noSkip != '\0')) return true;
    std::cout << "Skipped for want of " << missing;
    return false;
  });
}
