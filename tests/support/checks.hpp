#pragma once

#include <boost/test/unit_test.hpp>
#include <string>

#include "support/files.hpp"

#define CHECK_CONTAINS(text, part) \
  BOOST_TEST(support::contains((text), (part)), "'" << (part) << "' is not in:\n" << (text))
