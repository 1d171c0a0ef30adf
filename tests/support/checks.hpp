#pragma once

#include <boost/test/unit_test.hpp>
#include <string>

#include "support/files.hpp"

#define CHECK_CONTAINS(text, part) \
  BOOST_TEST(support::contains((text), (part)), "'" << (part) << "' is not in:\n" << (text))

namespace support {

/// How many rounds a seeded test runs. The sanitizers make each one many times slower.
constexpr int rounds(int usual) { return TTT_SANITIZE != 0 ? 1 + usual / 10 : usual; }

}  // namespace support
